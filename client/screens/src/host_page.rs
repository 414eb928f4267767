//! Shows a host how friends get in, from this network and from elsewhere.

mod column;

use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_host::HostedServer;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CREAM, GOBLIN, GOLD, LILAC, PLASMA, ROSE};
use gobsmack_render::{Painter, Style};
use gobsmack_transport::Address;
use gobsmack_ui::{Answer, Form, Menu, TextField, Ui};

use crate::page::{form_page, page};
use crate::{Connector, Route, Screen, User};
use column::{Column, PANEL};

const TOP: f32 = 104.0;
const GAP: f32 = 12.0;
const COPIED_SHOWS: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
enum Choice {
    Copy,
    Public,
    Open,
    Done,
}

pub struct HostPage {
    hosting: Rc<HostedServer>,
    menu: Menu<Choice>,
    /// It asks for the public address.
    form: Option<Form>,
    /// What became of the last copy, and until when that is shown.
    copied: Option<(Result<String, String>, Duration)>,
}

impl HostPage {
    pub fn new(hosting: Rc<HostedServer>) -> HostPage {
        let menu = Menu::of([Choice::Copy, Choice::Public, Choice::Open, Choice::Done]);
        let menu = menu.in_columns(2).sized(Vec2::new(PANEL.x, 52.0));
        HostPage { hosting, menu, form: None, copied: None }
    }

    fn copy(&mut self, invite: &Address, ui: &mut Ui) {
        let outcome = ui.clipboard.set_text(&invite.to_string());
        let outcome = outcome.map(|()| invite.authority());
        self.copied = Some((outcome, ui.now + COPIED_SHOWS));
    }

    fn form_event(&mut self, event: &Event, ui: &mut Ui) {
        let Some(form) = &mut self.form else { return };
        let Some(answer) = form.event(event, ui) else { return };
        if let Answer::Given(text) = answer {
            let invite = match public_place(&text, self.hosting.listening.port()) {
                Ok(place) => place.map(|place| self.hosting.invite_at(place)),
                Err(error) => {
                    form.error = Some(error);
                    return;
                }
            };
            if let Some(invite) = &invite {
                self.copy(invite, ui);
            }
            self.hosting.public.replace(invite);
        }
        self.form = None;
        ui.window.text_input = false;
    }

    fn draw_near(&self, painter: &mut Painter, corner: Vec2) {
        let hosting = &self.hosting;
        let mut column = Column::open(painter, corner, "icon_siege", &tr!("hosting-near"));
        match hosting.reachable {
            Some(_) => column.say(&tr!("hosting-near-send"), CREAM),
            None if hosting.listening.ip().is_unspecified() => {
                column.say(&tr!("hosting-near-no-network"), ROSE)
            }
            None => column.say(&tr!("hosting-near-loopback"), ROSE),
        }
        column.invite(&hosting.local_invite());
        if !hosting.is_open() {
            column.say(&tr!("hosting-near-closed"), PLASMA);
            return column.say(&tr!("hosting-near-closed.note"), LILAC);
        }
        if hosting.reachable.is_none() {
            return column.say(&tr!("hosting-near-open-here"), GOBLIN);
        }
        column.say(&tr!("hosting-near-open"), GOBLIN);
        match hosting.unannounced() {
            None => column.say(&tr!("hosting-near-announced"), LILAC),
            Some(why) => {
                column.say(&tr!("hosting-near-unannounced", reason = why.to_string()), ROSE)
            }
        }
    }

    fn draw_far(&self, painter: &mut Painter, corner: Vec2) {
        let mut column = Column::open(painter, corner, "icon_skyway", &tr!("hosting-far"));
        let Some(here) = self.hosting.reachable else {
            return column.say(&tr!("hosting-far-unreachable"), CREAM);
        };
        let forward = tr!("hosting-far-forward", port = here.port(), ip = here.ip().to_string());
        column.say(&forward, CREAM);
        column.say(&tr!("hosting-far-send"), CREAM);
        match &*self.hosting.public.borrow() {
            Some(invite) => {
                column.invite(invite);
                column.say(&tr!("hosting-far-in-use"), PLASMA);
            }
            None => {
                column.say(&tr!("hosting-far-alternatives"), PLASMA);
                column.say(&tr!("hosting-far-alternatives.vpn"), LILAC);
                column.say(&tr!("hosting-far-alternatives.server"), LILAC);
            }
        }
    }
}

/// Gives `None` for an empty field.
fn public_place(text: &str, port: u16) -> Result<Option<Address>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let place = Address::parse(text, port).map_err(|error| error.to_string())?;
    let is_own = |ip: IpAddr| ip.is_unspecified() || ip.is_loopback();
    if place.host == "localhost" || place.host.parse().is_ok_and(is_own) {
        return Err(tr!("hosting-address-is-local", host = &place.host));
    }
    Ok(Some(place))
}

impl Screen for HostPage {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        if self.form.is_some() {
            self.form_event(event, ui);
            return None;
        }
        match self.menu.event_or(Choice::Done, event, ui)? {
            Choice::Copy => self.copy(&self.hosting.local_invite(), ui),
            Choice::Open => self.hosting.set_open(!self.hosting.is_open()),
            Choice::Public => {
                let typed = self.hosting.public.borrow().as_ref().map(Address::authority);
                let field = TextField::new(&typed.unwrap_or_default(), "203.0.113.7");
                self.form = Some(Form::new(field, &tr!("hosting-address-submit"), ui));
            }
            Choice::Done => return Some(Route::Menu),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        if let Some(form) = &mut self.form {
            ui.window.set_subtitle(tr!("hosting-address-heading.title"));
            return form_page(
                ui,
                form,
                &tr!("hosting-address-heading"),
                &tr!("hosting-address-hint"),
            );
        }
        let middle = page(ui, &tr!("hosting-heading"), 56.0)?;
        let painter = &mut ui.painter;
        let open = self.hosting.is_open();
        let port = self.hosting.listening.port();
        ui.window.set_subtitle(if open {
            tr!("hosting-heading.title-open", port = port)
        } else {
            tr!("hosting-heading.title-by-invite", port = port)
        });
        self.draw_near(painter, Vec2::new(middle - PANEL.x - GAP / 2.0, TOP));
        self.draw_far(painter, Vec2::new(middle + GAP / 2.0, TOP));
        self.menu.relabel(|choice| match choice {
            Choice::Copy => tr!("hosting-copy"),
            Choice::Public => tr!("hosting-type-address"),
            Choice::Open if open => tr!("hosting-open-on"),
            Choice::Open => tr!("hosting-open-off"),
            Choice::Done => tr!("common-done"),
        });
        self.menu.hang(painter, Vec2::new(middle, TOP + PANEL.y + GAP));
        let (line, colour) = match self.copied.as_ref().filter(|(_, until)| ui.now < *until) {
            Some((Ok(place), _)) => (tr!("hosting-copied", address = place), GOLD),
            Some((Err(why), _)) => (tr!("hosting-no-clipboard", reason = why), ROSE),
            None => return Ok(()),
        };
        painter.text_within(&line, Vec2::new(middle, 686.0), Style::centre(20, colour), 920.0);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_takes_the_hosts_port_and_is_never_the_friends_own_machine() {
        let place =
            |text| public_place(text, 4000).map(|place| place.map(|place| place.authority()));
        assert_eq!(place(" Example.org "), Ok(Some("example.org:4000".into())));
        assert_eq!(place("203.0.113.7:9"), Ok(Some("203.0.113.7:9".into())));
        assert_eq!(place(" "), Ok(None));
        for text in ["localhost", "127.0.0.1:9", "0.0.0.0", "[::]", "my house"] {
            assert!(place(text).is_err(), "{text}");
        }
    }
}
