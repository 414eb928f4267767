//! Asks where to play: at an address that is typed or pasted, or on a server from the list.

mod row;
mod servers;

use anyhow::Result;
use gobsmack_input::{Device, Event, MenuAction};
use gobsmack_locale::tr;
use gobsmack_net::ProbeResult;
use gobsmack_protocol::RoomRequest;
use gobsmack_storage::{AddressBook, HostPort, Persisted};
use gobsmack_transport::Address;
use gobsmack_ui::widgets::{board, column, main_button, row, small_button, strip, text, title};
use gobsmack_ui::{Node, TextField, Tone, Ui, View};

use crate::page::{back_button, backdrop, empty_list, page};
use crate::{Connector, Destination, Route, Screen, User};
use row::RowAction;
use servers::{Server, Servers};

const EXAMPLE: &str = "example.org";

#[derive(Clone, PartialEq)]
enum Choice {
    /// Opens the screen's keyboard, for a pad. Keys type at once.
    Type,
    Join,
    Paste,
    /// Agrees that invite links open this game. Only Windows needs that.
    TakeLinks,
    Back,
    Server(HostPort, RowAction),
}

pub struct Join {
    field: TextField,
    error: Option<String>,
    has_pad: bool,
    shows_keyboard: bool,
    servers: Servers,
    view: View<Choice>,
}

impl Join {
    pub fn new(ui: &mut Ui, connector: &mut Connector) -> Join {
        ui.window.text_input = true;
        Join {
            field: TextField::new(&connector.last_address, EXAMPLE),
            error: None,
            has_pad: false,
            shows_keyboard: false,
            servers: Servers::discover(connector.network.clone()),
            view: View::default(),
        }
    }

    fn refresh(&mut self, ui: &Ui, connector: &mut Connector) {
        self.servers.refresh(&mut connector.book);
        connector.book.save();
        // No row may move from under a player who is choosing one.
        if self.selected().is_none() {
            self.servers.sort();
        }
        let had_pad = std::mem::replace(&mut self.has_pad, ui.devices.in_use != Device::Keyboard);
        if self.has_pad != had_pad && self.selected().is_none() {
            self.view.set_focus(if self.has_pad { Choice::Type } else { Choice::Join });
        }
        self.shows_keyboard &= self.has_pad;
        self.view.active = !self.shows_keyboard;
    }

    fn selected(&self) -> Option<(&Server, RowAction)> {
        let Some(Choice::Server(host_port, action)) = self.view.focus() else { return None };
        Some((self.servers.all.iter().find(|server| server.host_port == *host_port)?, *action))
    }

    fn submit(&mut self, connector: &mut Connector) -> Option<Route> {
        match self.field.text().parse::<Address>() {
            Ok(address) => Some(go_to(address, connector)),
            Err(error) => {
                self.error = Some(error.to_string());
                None
            }
        }
    }

    /// Typing goes to the field from anywhere. Returns true if the event was consumed.
    fn type_in(&mut self, event: &Event, ui: &mut Ui) -> bool {
        // Space chooses in the list, and is in no address.
        let is_for_list =
            MenuAction::of(event).is_some() || matches!(event, Event::Text(_, text) if text == " ");
        if !self.field.claims(event) || self.selected().is_some() && is_for_list {
            return false;
        }
        if self.field.event(event, &mut *ui.clipboard) {
            self.error = None;
            self.view.set_focus(Choice::Join);
        }
        true
    }

    fn status<'a>(&self, book: &Persisted<AddressBook>) -> Node<'a, Choice> {
        let (line, tone) = match (book.error(), self.selected(), &self.servers.discovery) {
            (Some(why), ..) => (tr!("join-unsaved", reason = why.to_string()), Tone::Bad),
            (_, Some((server, action)), _) => (action.hint(server), Tone::Accent),
            (.., Ok(_)) => (tr!("join-looking"), Tone::Quiet),
            (.., Err(why)) => (tr!("join-not-looking", reason = why), Tone::Quiet),
        };
        row([strip([text(line).size(15).tone(tone).centred()])]).centred().share(1.0)
    }

    fn subtitle(&self) -> String {
        let count =
            |is: fn(&Server) -> bool| self.servers.all.iter().filter(|server| is(server)).count();
        tr!(
            "join-heading.title",
            count = self.servers.all.len(),
            answering = count(|server| matches!(server.probe_result, ProbeResult::Answer { .. })),
            starred = count(|server| server.favourite),
        )
    }
}

fn go_to(address: Address, connector: &mut Connector) -> Route {
    connector.last_address = address.as_typed();
    match address.room {
        Some(_) => Route::Play(Destination::Join(address, RoomRequest::Quick(None))),
        None => Route::Rooms(address),
    }
}

impl Screen for Join {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        if self.type_in(event, ui) {
            return None;
        }
        if self.shows_keyboard {
            let action = MenuAction::of(event)?;
            self.shows_keyboard = !matches!(action, MenuAction::Select | MenuAction::Back);
            return if matches!(action, MenuAction::Select) {
                self.submit(connector)
            } else {
                None
            };
        }
        let choice = self.view.choice_or(Choice::Back, event, ui)?;
        self.error = None;
        match choice {
            Choice::Join => return self.submit(connector),
            Choice::Back => return Some(Route::Menu),
            Choice::TakeLinks => {
                user.settings.invite_links = true;
                ui.toasts.show(tr!("join-take-links.done"));
            }
            Choice::Type => self.shows_keyboard = true,
            Choice::Paste => {
                self.field.select_all();
                self.field.paste(&mut *ui.clipboard);
                self.view.set_focus(Choice::Join);
            }
            Choice::Server(host_port, RowAction::Open) => {
                return Some(go_to(host_port.address().clone(), connector));
            }
            Choice::Server(host_port, RowAction::Star) => {
                self.error =
                    connector.book.toggle_favourite(&host_port).err().map(|full| full.to_string())
            }
            Choice::Server(host_port, RowAction::Forget) => connector.book.forget(&host_port),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        self.refresh(ui, connector);
        backdrop(ui)?;
        ui.window.set_subtitle(self.subtitle());
        let hint = match &self.error {
            Some(error) => text(error).tone(Tone::Bad),
            None => text(tr!("join-hint")),
        };
        let has_caret = self.shows_keyboard || !self.has_pad && self.selected().is_none();
        let bar = row([self.field.node(has_caret).min_width(200.0).grow()])
            .with(self.has_pad.then(|| small_button(tr!("join-type"), Choice::Type)))
            .with([
                main_button(tr!("common-join"), Choice::Join),
                small_button(tr!("common-paste"), Choice::Paste),
            ]);
        let servers = &self.servers.all;
        let list = match servers.len() {
            0 => empty_list("icon_siege", tr!("join-empty"), tr!("join-empty.note")),
            count => self
                .view
                .list(count, |index| row::node(&servers[index], &connector.book, Choice::Server)),
        };
        let body = column([board([hint.centred(), bar.gap(14.0)]), board([list]).grow()]).gap(16.0);
        let mut footer =
            vec![back_button(Choice::Back, ui.devices.glyphs()), self.status(&connector.book)];
        if cfg!(windows) && !user.settings.invite_links {
            footer.push(small_button(tr!("join-take-links"), Choice::TakeLinks));
        }
        self.view.draw(ui, page(title(tr!("join-heading")), 1000.0, body, footer));
        Ok(())
    }
}
