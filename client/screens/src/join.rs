//! Asks where to play: at an address that is typed or pasted, or on a server from the list.

mod drawing;
mod row;
mod servers;

use anyhow::Result;
use glam::Vec2;
use gobsmack_input::{Device, Devices, Event, MenuAction, is_back, is_click};
use gobsmack_locale::tr;
use gobsmack_protocol::RoomRequest;
use gobsmack_sound::Effect;
use gobsmack_storage::HostPort;
use gobsmack_transport::Address;
use gobsmack_ui::{Menu, TextField, Ui, next};

use crate::{Connector, Destination, Route, Screen, User};
use row::{ROW, RowAction};
use servers::{Server, Servers};

const EXAMPLE: &str = "example.org";
const BUTTON: Vec2 = Vec2::new(92.0, 52.0);
const ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Type,
    Join,
    Paste,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// Keys type here at once. A pad has only the buttons, until it asks for the screen's keyboard.
    Bar,
    Keyboard,
    List(RowAction),
}

pub struct Join {
    field: TextField,
    error: Option<String>,
    bar: Menu<Choice>,
    /// With a pad, the bar has a Type button first.
    has_pad: bool,
    servers: Servers,
    list: Menu<HostPort>,
    focus: Focus,
}

impl Join {
    pub fn new(ui: &mut Ui, connector: &mut Connector) -> Join {
        ui.window.text_input = true;
        let mut join = Join {
            field: TextField::new(&connector.last_address, EXAMPLE),
            error: None,
            bar: bar(false),
            has_pad: false,
            servers: Servers::discover(connector.network.clone()),
            list: Menu::list(ROWS, ROW),
            focus: Focus::Bar,
        };
        join.refresh(&ui.devices, connector);
        join
    }

    fn refresh(&mut self, devices: &Devices, connector: &mut Connector) {
        self.servers.refresh(&mut connector.book);
        connector.book.save();
        // No row may move from under a player who is choosing one.
        if !matches!(self.focus, Focus::List(_)) {
            self.servers.sort();
        }
        self.list.refill(self.servers.all.iter().map(|server| server.host_port.clone()));
        if self.has_pad != (devices.in_use != Device::Keyboard) {
            self.has_pad = !self.has_pad;
            self.bar = bar(self.has_pad);
        }
        self.focus = match (self.focus, self.selected()) {
            (Focus::List(_), None) => Focus::Bar,
            (Focus::List(RowAction::Forget), Some(server)) if !server.recent => {
                Focus::List(RowAction::Open)
            }
            (Focus::Keyboard, _) if !self.has_pad => Focus::Bar,
            (focus, _) => focus,
        };
    }

    fn selected(&self) -> Option<&Server> {
        self.servers.all.get(self.list.selected)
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
        let in_list = matches!(self.focus, Focus::List(_));
        // Space chooses in the list, and is in no address.
        let is_for_list =
            MenuAction::of(event).is_some() || matches!(event, Event::Text(_, text) if text == " ");
        if !self.field.claims(event) || in_list && is_for_list {
            return false;
        }
        if self.field.event(event, &mut *ui.clipboard) {
            self.select_join();
            if in_list {
                self.focus = Focus::Bar;
            }
        }
        true
    }

    /// Moves between the bar and the list. Returns true if the event was consumed.
    fn move_focus(&mut self, event: &Event, ui: &mut Ui) -> bool {
        let mouse = ui.devices.mouse;
        let last = self.servers.all.len().checked_sub(1);
        if matches!(event, Event::Point { .. } | Event::Wheel(_)) || is_click(event) {
            self.focus = match self.list.covers(mouse) {
                true => Focus::List(RowAction::Open),
                false => Focus::Bar,
            };
            return false;
        }
        let (Some(MenuAction::Down(step)), Some(last)) = (MenuAction::of(event), last) else {
            return false;
        };
        let (entry, exit) = if step > 0 { (0, last) } else { (last, 0) };
        match self.focus {
            Focus::Bar => {
                self.list.select(entry);
                self.focus = Focus::List(RowAction::Open);
            }
            Focus::List(_) if self.list.selected == exit => self.focus = Focus::Bar,
            _ => return false,
        }
        ui.speaker.play(Effect::MenuMove);
        true
    }

    fn bar_event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        connector: &mut Connector,
    ) -> Option<Route> {
        match self.bar.event_or(Choice::Back, event, ui)? {
            Choice::Join => return self.submit(connector),
            Choice::Back => return Some(Route::Menu),
            Choice::Type => self.focus = Focus::Keyboard,
            Choice::Paste => {
                self.field.select_all();
                self.field.paste(&mut *ui.clipboard);
            }
        }
        self.select_join();
        None
    }

    fn select_join(&mut self) {
        self.error = None;
        self.bar.select(usize::from(self.has_pad));
    }

    fn list_event(
        &mut self,
        event: &Event,
        mut action: RowAction,
        ui: &mut Ui,
        connector: &mut Connector,
    ) -> Option<Route> {
        let chosen = self.list.event(event, ui);
        let server = self.selected()?;
        if let Some(MenuAction::Across(step)) = MenuAction::of(event) {
            action = next(RowAction::for_server(server), &action, step);
            ui.speaker.play(Effect::MenuMove);
        } else if matches!(event, Event::Point { .. }) || is_click(event) {
            action = RowAction::at(ui.devices.mouse.x - ui.painter.width() / 2.0, server);
        }
        self.focus = Focus::List(action);
        let host_port = chosen?;
        let book = &mut connector.book;
        self.error = None;
        match action {
            RowAction::Open => return Some(go_to(host_port.address().clone(), connector)),
            RowAction::Star => {
                self.error = book.toggle_favourite(&host_port).err().map(|full| full.to_string())
            }
            RowAction::Forget => book.forget(&host_port),
        }
        self.refresh(&ui.devices, connector);
        None
    }
}

fn bar(has_pad: bool) -> Menu<Choice> {
    let typing = has_pad.then_some(Choice::Type);
    let labelled = [
        (tr!("common-join"), Choice::Join),
        (tr!("common-paste"), Choice::Paste),
        (tr!("common-back"), Choice::Back),
    ];
    Menu::row(typing.map(|choice| (tr!("join-type"), choice)).into_iter().chain(labelled))
        .sized(BUTTON)
        .close_set()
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
        _: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        if self.type_in(event, ui) || self.move_focus(event, ui) {
            return None;
        }
        match self.focus {
            Focus::Bar => self.bar_event(event, ui, connector),
            Focus::List(_) if is_back(event) => Some(Route::Menu),
            Focus::List(action) => self.list_event(event, action, ui, connector),
            Focus::Keyboard => match MenuAction::of(event)? {
                MenuAction::Select => {
                    self.focus = Focus::Bar;
                    self.submit(connector)
                }
                MenuAction::Back => {
                    self.focus = Focus::Bar;
                    None
                }
                _ => None,
            },
        }
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, connector: &mut Connector) -> Result<()> {
        self.refresh(&ui.devices, connector);
        self.draw(ui, &connector.book)
    }
}
