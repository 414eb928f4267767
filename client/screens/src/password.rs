//! Asks for a server's password.

use anyhow::Result;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{CloseReason, Password};
use gobsmack_transport::Address;
use gobsmack_ui::{Answer, Form, TextField, Ui};

use crate::page::form_page;
use crate::{Connector, Route, Screen, User};

pub struct PasswordPrompt {
    form: Form,
    server: Address,
    retry: Route,
}

impl PasswordPrompt {
    pub fn new(
        refusal: CloseReason,
        server: Address,
        retry: Route,
        ui: &mut Ui,
        connector: &mut Connector,
    ) -> PasswordPrompt {
        // Sending a wrong one again would use up the guesses that the server allows.
        connector.keyring.set(&server, None);
        let field = TextField::new("", &tr!("password-placeholder")).masked();
        let mut form = Form::new(field, &tr!("password-submit"), ui);
        if refusal == CloseReason::PasswordNeeded {
            ui.window.set_subtitle(tr!("password-heading.title"));
        } else {
            form.error = Some(refusal.to_string());
            ui.window.set_subtitle(tr!("password-heading.title-refused"));
        }
        PasswordPrompt { form, server, retry }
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
        match text.parse::<Password>() {
            Ok(password) => {
                connector.keyring.set(&self.server, Some(password));
                Some(self.retry.clone())
            }
            Err(error) => {
                self.form.error = Some(error.to_string());
                None
            }
        }
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        let hint = tr!("password-hint", address = self.server.authority());
        form_page(ui, &mut self.form, &tr!("password-heading"), &hint)
    }
}
