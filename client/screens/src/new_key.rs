//! Asks whether to trust a server whose key is not the one expected.

use anyhow::Result;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_transport::{Address, Fingerprint};
use gobsmack_ui::widgets::{column, grid, inset, note, text};
use gobsmack_ui::{Node, Tone, Ui};

use crate::dialog::Dialog;
use crate::{Connector, Route, Screen, User};

pub struct NewKey {
    server: Address,
    expected: Fingerprint,
    found: Fingerprint,
    retry: Route,
    /// Whether to trust it.
    dialog: Dialog<bool>,
}

impl NewKey {
    pub fn new(expected: Fingerprint, found: Fingerprint, server: Address, retry: Route) -> NewKey {
        let dialog =
            Dialog::new([(tr!("new-key-refuse"), false), (tr!("new-key-trust"), true)], false);
        NewKey { server, expected, found, retry, dialog }
    }
}

impl Screen for NewKey {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        if !self.dialog.event(event, ui)? {
            return Some(Route::Join);
        }
        connector.keyring.trust(&self.server, self.found);
        let mut route = self.retry.clone();
        route.server()?.fingerprint = Some(self.found);
        connector.last_address = self.server.authority();
        Some(route)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        ui.window.set_subtitle(tr!("new-key-heading.title"));
        let source = if self.server.fingerprint == Some(self.expected) {
            tr!("new-key-expected")
        } else {
            tr!("new-key-last-time")
        };
        let body = column([
            text(self.server.authority()).size(20).tone(Tone::Accent),
            key(source, self.expected, Tone::Plain),
            key(tr!("new-key-now"), self.found, Tone::Bad),
            text(tr!("new-key-advice")),
        ]);
        self.dialog.draw_with(ui, &tr!("new-key-heading"), body)
    }
}

/// In columns, so that two can be compared.
fn key<'a>(label: String, key: Fingerprint, tone: Tone) -> Node<'a> {
    let group = |pair: &[u8]| {
        text(format!("{:02x}{:02x}", pair[0], pair[1])).size(19).tone(tone).one_line()
    };
    inset([note(label), grid(key.0.len() / 2, 6.0, key.0.chunks(2).map(group))])
}
