//! Asks whether to trust a server whose key is not the one expected.

use anyhow::Result;
use glam::Vec2;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::Style;
use gobsmack_render::palette::{CREAM, GOLD, LILAC, ROSE, TROUGH};
use gobsmack_transport::{Address, Fingerprint};
use gobsmack_ui::{Menu, Ui};

use crate::page::page;
use crate::{Connector, Route, Screen, User};

const PANEL: Vec2 = Vec2::new(840.0, 330.0);

pub struct NewKey {
    server: Address,
    expected: Fingerprint,
    found: Fingerprint,
    retry: Route,
    /// Whether to trust it.
    menu: Menu<bool>,
}

impl NewKey {
    pub fn new(expected: Fingerprint, found: Fingerprint, server: Address, retry: Route) -> NewKey {
        let menu = Menu::row([(tr!("new-key-refuse"), false), (tr!("new-key-trust"), true)]);
        NewKey { server, expected, found, retry, menu: menu.sized(Vec2::new(320.0, 52.0)) }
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
        if !self.menu.event_or(false, event, ui)? {
            return Some(Route::Join);
        }
        connector.keyring.trust(&self.server, self.found);
        let mut route = self.retry.clone();
        route.server()?.fingerprint = Some(self.found);
        connector.last_address = self.server.authority();
        Some(route)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        let middle = page(ui, &tr!("new-key-heading"), 120.0)?;
        let painter = &mut ui.painter;
        let down = |y: f32| Vec2::new(middle, 176.0 + y);
        ui.window.set_subtitle(tr!("new-key-heading.title"));
        painter.panel(down(0.0) - Vec2::X * PANEL.x / 2.0, PANEL);
        painter.text_within(&self.server.authority(), down(38.0), Style::centre(22, GOLD), 780.0);
        let source = if self.server.fingerprint == Some(self.expected) {
            tr!("new-key-expected")
        } else {
            tr!("new-key-last-time")
        };
        for (y, label, key, colour) in
            [(102.0, source, self.expected, CREAM), (162.0, tr!("new-key-now"), self.found, ROSE)]
        {
            painter.plate(down(y) - Vec2::new(390.0, 25.0), Vec2::new(780.0, 50.0), TROUGH, None);
            painter.text(&label, down(y) - Vec2::X * 370.0, Style::left(18, LILAC));
            // In columns, so that the two can be compared.
            for (place, pair) in key.0.chunks(2).enumerate() {
                let at = down(y) + Vec2::X * (76.0 * place as f32 - 196.0);
                let digits = format!("{:02x}{:02x}", pair[0], pair[1]);
                painter.text(&digits, at, Style::centre(22, colour));
            }
        }
        painter.paragraph(&tr!("new-key-advice"), down(228.0), Style::centre(18, CREAM), 780.0);
        self.menu.draw(painter, down(PANEL.y + 56.0));
        Ok(())
    }
}
