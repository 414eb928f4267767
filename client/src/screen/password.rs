//! Asks for a server's password.

use anyhow::Result;
use gobsmack_protocol::{CloseReason, Password};
use gobsmack_transport::Address;

use super::form::{Answer, Form};
use super::text_field::TextField;
use super::{App, Route, Screen};
use crate::input::Event;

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
        app: &mut App,
    ) -> PasswordPrompt {
        // Sending a wrong one again would use up the guesses that the server allows.
        app.connector.keyring.set(&server, None);
        let mut form = Form::new(TextField::new("", "Password").masked(), "Enter", app);
        form.fault = (refusal != CloseReason::PasswordNeeded).then(|| refusal.to_string());
        let state = if form.fault.is_some() { "refused" } else { "needed" };
        app.painter.set_title(&format!("Gobsmack: password {state}"));
        PasswordPrompt { form, server, again }
    }
}

impl Screen for PasswordPrompt {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        let Answer::Given(text) = self.form.event(event, app)? else { return Some(Route::Join) };
        let password = text.parse::<Password>();
        let password = password.map_err(|fault| self.form.fault = Some(fault.to_string())).ok()?;
        app.connector.keyring.set(&self.server, Some(password));
        Some(self.again.clone())
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        let hint = format!("{} needs a password. Ask its host for it.", self.server.place());
        self.form.draw(app, "Password", &hint)
    }
}
