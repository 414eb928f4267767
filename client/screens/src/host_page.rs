//! Shows a host how friends get in, from this network and from elsewhere.

mod column;

use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_host::HostedServer;
use gobsmack_input::Event;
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
        let outcome = outcome.map(|()| invite.place());
        self.copied = Some((outcome, ui.now + COPIED_SHOWS));
    }

    fn form_event(&mut self, event: &Event, ui: &mut Ui) -> Option<()> {
        let form = self.form.as_mut()?;
        if let Answer::Given(text) = form.event(event, ui)? {
            let place = public_place(&text, self.hosting.listening.port());
            let place = place.map_err(|error| form.error = Some(error)).ok()?;
            let invite = place.map(|place| self.hosting.invite_at(place));
            invite.iter().for_each(|invite| self.copy(invite, ui));
            self.hosting.public.replace(invite);
        }
        self.form = None;
        ui.window.text_input = false;
        Some(())
    }

    fn draw_near(&self, painter: &mut Painter, corner: Vec2) {
        let hosting = &self.hosting;
        let mut column = Column::open(painter, corner, "icon_siege", "Friends on this network");
        match hosting.reachable {
            Some(_) => column.say("Send them this invite, to paste into Join.", CREAM),
            None if hosting.listening.ip().is_unspecified() => {
                column.say("This machine is on no network, so the invite works only here.", ROSE)
            }
            None => column.say("With that --listen, the invite works only on this machine.", ROSE),
        }
        column.invite(&hosting.local_invite());
        if !hosting.is_open() {
            column.say("Only those who hold an invite get in.", PLASMA);
            let offer = "Open the game to the local network, and anyone on it sees it in Join and \
                         needs no invite.";
            return column.say(offer, LILAC);
        }
        if hosting.reachable.is_none() {
            return column.say("Games on this machine need no invite.", GOBLIN);
        }
        column.say("Anyone on this network can get in.", GOBLIN);
        match hosting.unannounced() {
            None => column.say("They see the game in Join. Everyone else needs an invite.", LILAC),
            Some(why) => column.say(&format!("They must type the address, since {why}."), ROSE),
        }
    }

    fn draw_far(&self, painter: &mut Painter, corner: Vec2) {
        let mut column = Column::open(painter, corner, "icon_skyway", "Friends elsewhere");
        let Some(here) = self.hosting.reachable else {
            let advice = "They cannot reach this game. Host it on a network, or play on a dedicated \
                          server: run gobsmack-server on a machine that all of you can reach.";
            return column.say(advice, CREAM);
        };
        let port = here.port();
        let ip = here.ip();
        column.say(&format!("1.  In your router, forward UDP port {port} to {ip}."), CREAM);
        column.say(
            "2.  Send an invite with your public address, which your router's page shows.",
            CREAM,
        );
        match &*self.hosting.public.borrow() {
            Some(invite) => {
                column.invite(invite);
                column.say("Copy invite now gives this one.", PLASMA);
            }
            None => {
                column.say("If you cannot forward a port:", PLASMA);
                column.say("Share a VPN, and type your address on it as the public one.", LILAC);
                column.say("Or run gobsmack-server on a machine that all of you can reach.", LILAC);
            }
        }
    }
}

/// Nothing typed is no address.
fn public_place(text: &str, port: u16) -> Result<Option<Address>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let place = Address::parse(text, port).map_err(|error| error.to_string())?;
    let is_own = |ip: IpAddr| ip.is_unspecified() || ip.is_loopback();
    if place.host == "localhost" || place.host.parse().is_ok_and(is_own) {
        return Err(format!("{} would send friends to their own machines.", place.host));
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
                let typed = self.hosting.public.borrow().as_ref().map(Address::place);
                let field = TextField::new(&typed.unwrap_or_default(), "203.0.113.7");
                self.form = Some(Form::new(field, "Copy invite", ui));
            }
            Choice::Done => return Some(Route::Menu),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        if let Some(form) = &mut self.form {
            ui.window.set_subtitle("your public address");
            let hint = "Type the IP address or host name that friends reach you at. Leave it empty for none.";
            return form_page(ui, form, "Your public address", hint);
        }
        let middle = page(ui, "Invite your friends", 56.0)?;
        let painter = &mut ui.painter;
        let open = self.hosting.is_open();
        let port = self.hosting.listening.port();
        let who = if open { "open" } else { "by invite" };
        ui.window.set_subtitle(format!("hosting on port {port}, {who}"));
        self.draw_near(painter, Vec2::new(middle - PANEL.x - GAP / 2.0, TOP));
        self.draw_far(painter, Vec2::new(middle + GAP / 2.0, TOP));
        self.menu.relabel(|choice| match choice {
            Choice::Copy => "Copy this invite".into(),
            Choice::Public => "Type the public address".into(),
            Choice::Open => {
                format!("Open to the local network: {}", if open { "On" } else { "Off" })
            }
            Choice::Done => "Done".into(),
        });
        self.menu.hang(painter, Vec2::new(middle, TOP + PANEL.y + GAP));
        let (line, colour) = match self.copied.as_ref().filter(|(_, until)| ui.now < *until) {
            Some((Ok(place), _)) => (format!("Copied the invite for {place}"), GOLD),
            Some((Err(why), _)) => (format!("The clipboard cannot be used: {why}"), ROSE),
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
        let place = |text| public_place(text, 4000).map(|place| place.map(|place| place.place()));
        assert_eq!(place(" Example.org "), Ok(Some("example.org:4000".into())));
        assert_eq!(place("203.0.113.7:9"), Ok(Some("203.0.113.7:9".into())));
        assert_eq!(place(" "), Ok(None));
        for text in ["localhost", "127.0.0.1:9", "0.0.0.0", "[::]", "my house"] {
            assert!(place(text).is_err(), "{text}");
        }
    }
}
