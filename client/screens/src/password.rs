//! Asks for a server's password.

use anyhow::Result;
use gobsmack_input::Event;
use gobsmack_protocol::{CloseReason, Password};
use gobsmack_transport::Address;
use gobsmack_ui::{Answer, Form, TextField, Ui};

use crate::page::form_page;
use crate::{Connector, Route, Screen, User};

pub struct PasswordPrompt {
    form: Form,
    server: Address,
    again: Route,
}

impl PasswordPrompt {
    pub fn new(
        refusal: CloseReason,
        server: Address,
        again: Route,
        ui: &mut Ui,
        connector: &mut Connector,
    ) -> PasswordPrompt {
        // Sending a wrong one again would use up the guesses that the server allows.
        connector.keyring.set(&server, None);
        let mut form = Form::new(TextField::new("", "Password").masked(), "Enter", ui);
        form.error = (refusal != CloseReason::PasswordNeeded).then(|| refusal.to_string());
        let state = if form.error.is_some() { "refused" } else { "needed" };
        ui.window.set_subtitle(format!("password {state}"));
        PasswordPrompt { form, server, again }
    }
}

impl Screen for PasswordPrompt {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        let Answer::Given(text) = self.form.event(event, ui)? else { return Some(Route::Join) };
        let password = text.parse::<Password>();
        let password = password.map_err(|error| self.form.error = Some(error.to_string())).ok()?;
        connector.keyring.set(&self.server, Some(password));
        Some(self.again.clone())
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        let hint = format!("{} needs a password. Ask its host for it.", self.server.place());
        form_page(ui, &mut self.form, "Password", &hint)
    }
}
