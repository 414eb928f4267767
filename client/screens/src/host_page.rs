//! Shows a host how friends get in, from this network and from elsewhere.

mod fallback;
mod far;

use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use gobsmack_host::HostedServer;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::Align;
use gobsmack_transport::Address;
use gobsmack_ui::widgets::{
    iron, main_button, note, row, setting_row, small_button, spacer, strip, switch, tabs, text,
    title,
};
use gobsmack_ui::{Answer, Form, Node, TextField, Tone, Ui, View};

use crate::Connector;
use crate::page::{backdrop, form_page, page, tabbed};
use fallback::FallbackServers;

const COPIED_SHOWS: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab,
    Copy,
    Open,
    AskRouter,
    CopyFar,
    CopyIpv6,
    Public,
    MoveParty,
    Done,
}

pub enum Exit {
    Back,
    /// The host wants the party in a private room on this server.
    MoveTo(Address),
}

pub struct HostPage {
    hosting: Rc<HostedServer>,
    /// The tab for friends elsewhere is open.
    shows_far: bool,
    view: View<Choice>,
    /// It asks for the public address.
    form: Option<Form>,
    /// What became of the last copy, and until when that is shown.
    copied: Option<(Result<String, String>, Duration)>,
    /// The router has been asked from this page, and its answer has not yet been shown.
    awaits_router: bool,
    fallback: FallbackServers,
}

impl HostPage {
    pub fn new(hosting: Rc<HostedServer>) -> HostPage {
        HostPage {
            hosting,
            shows_far: false,
            view: View::default(),
            form: None,
            copied: None,
            awaits_router: false,
            fallback: FallbackServers::default(),
        }
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Exit> {
        if self.form.is_some() {
            self.form_event(event, ui);
            return None;
        }
        let (choice, change) = self.view.change_or(Choice::Done, event, ui)?;
        match choice {
            Choice::Tab => self.shows_far = change.pick([false, true], &self.shows_far),
            Choice::Copy => self.copy(&self.hosting.local_invite(), ui),
            Choice::Open => self.hosting.set_open(!self.hosting.is_open()),
            Choice::Public => {
                let typed = self.hosting.public.borrow().as_ref().map(Address::authority);
                let field = TextField::new(&typed.unwrap_or_default(), "203.0.113.7");
                self.form = Some(Form::new(field, &tr!("hosting-address-submit"), ui));
            }
            Choice::AskRouter => {
                self.hosting.ask_router();
                self.awaits_router = true;
            }
            Choice::CopyFar => self.copy(&self.hosting.far_invite()?, ui),
            Choice::CopyIpv6 => {
                self.copy(&self.hosting.invite_at(self.hosting.global_ipv6?.into()), ui)
            }
            Choice::MoveParty => return Some(Exit::MoveTo(self.fallback.best()?.0)),
            Choice::Done => return Some(Exit::Back),
        }
        None
    }

    pub fn frame(&mut self, ui: &mut Ui, connector: &Connector) -> Result<()> {
        if let Some(form) = &mut self.form {
            ui.window.set_subtitle(tr!("hosting-address-heading.title"));
            return form_page(
                ui,
                form,
                &tr!("hosting-address-heading"),
                &tr!("hosting-address-hint"),
            );
        }
        backdrop(ui)?;
        self.follow_router(connector);
        let open = self.hosting.is_open();
        let port = self.hosting.listening.port();
        ui.window.set_subtitle(if self.hosting.far_invite().is_some() {
            tr!("hosting-heading.title-far", port = port)
        } else if open {
            tr!("hosting-heading.title-open", port = port)
        } else {
            tr!("hosting-heading.title-by-invite", port = port)
        });
        let tabs =
            tabs([tr!("hosting-near"), tr!("hosting-far")], self.shows_far.into(), Choice::Tab);
        let body = tabbed(tabs, if self.shows_far { self.far() } else { self.near() });
        let copied =
            self.copied.as_ref().filter(|(_, until)| ui.now < *until).map(|(outcome, _)| {
                match outcome {
                    Ok(place) => {
                        strip([text(tr!("hosting-copied", address = place)).tone(Tone::Accent)])
                    }
                    Err(why) => {
                        strip([text(tr!("hosting-no-clipboard", reason = why)).tone(Tone::Bad)])
                    }
                }
            });
        let footer = [
            small_button(tr!("common-done"), Choice::Done).min_width(160.0),
            row(copied).centred().share(1.0),
        ];
        self.view.draw(ui, page(title(tr!("hosting-heading")), 900.0, body, footer));
        Ok(())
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
            let is_typed = invite.is_some();
            self.hosting.public.replace(invite);
            if let Some(invite) = self.hosting.far_invite().filter(|_| is_typed) {
                self.copy(&invite, ui);
            }
        }
        self.form = None;
        ui.window.text_input = false;
    }

    fn near<'a>(&self) -> Vec<Node<'a, Choice>> {
        let hosting = &self.hosting;
        let advice = match hosting.reachable {
            Some(_) => text(tr!("hosting-near-send")),
            None if hosting.listening.ip().is_unspecified() => {
                text(tr!("hosting-near-no-network")).tone(Tone::Bad)
            }
            None => text(tr!("hosting-near-loopback")).tone(Tone::Bad),
        };
        let who = match (hosting.is_open(), hosting.reachable, hosting.unannounced()) {
            (false, ..) => vec![
                text(tr!("hosting-near-closed")).tone(Tone::Info),
                note(tr!("hosting-near-closed.note")),
            ],
            (true, None, _) => vec![text(tr!("hosting-near-open-here")).tone(Tone::Good)],
            (true, Some(_), unannounced) => {
                let how = match unannounced {
                    None => note(tr!("hosting-near-announced")),
                    Some(why) => note(tr!("hosting-near-unannounced", reason = why.to_string()))
                        .tone(Tone::Bad),
                };
                vec![text(tr!("hosting-near-open")).tone(Tone::Good), how]
            }
        };
        let mut parts = vec![
            advice,
            invite(&hosting.local_invite()),
            main_button(tr!("hosting-copy"), Choice::Copy).align_self(Align::Centre),
            spacer(),
            setting_row(tr!("hosting-open"), switch(hosting.is_open()), Choice::Open),
        ];
        parts.extend(who);
        parts
    }
}

/// Where it leads is large, and the room and the key are small.
fn invite<'a>(invite: &Address) -> Node<'a, Choice> {
    let whole = invite.to_string();
    let (rest, key) = whole.split_at(whole.rfind('#').unwrap_or(whole.len()));
    let (place, room) = rest.split_at(rest.rfind('/').map_or(0, |slash| slash + 1));
    iron([text(place).size(20).tone(Tone::Accent), note(room), note(key)]).gap(0.0)
}

/// Gives `None` for an empty field.
fn public_place(text: &str, port: u16) -> Result<Option<Address>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let place = Address::parse(text, port).map_err(|error| error.to_string())?;
    if is_own_machine(&place) {
        return Err(tr!("hosting-address-is-local", host = &place.host));
    }
    Ok(Some(place))
}

/// To each friend, such an address means their own machine.
fn is_own_machine(address: &Address) -> bool {
    let is_own = |ip: IpAddr| ip.is_unspecified() || ip.is_loopback();
    address.host == "localhost" || address.host.parse().is_ok_and(is_own)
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
