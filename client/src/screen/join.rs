//! Asks where to play: at an address that is typed or pasted, or on a server from the list.

mod drawing;
mod row;
mod servers;

use anyhow::Result;
use glam::Vec2;
use gobsmack_protocol::RoomRequest;
use gobsmack_sound::Effect;
use gobsmack_storage::Place;
use gobsmack_transport::Address;

use super::text_field::TextField;
use super::{App, Route, Screen};
use crate::input::{Device, Event};
use crate::menu::{Gesture, Menu, is_back, is_click, next};
use crate::plan::Plan;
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
    fault: Option<String>,
    bar: Menu<Choice>,
    /// The bar then starts with Type.
    has_pad: bool,
    servers: Servers,
    list: Menu<Place>,
    focus: Focus,
}

impl Join {
    pub fn new(app: &mut App) -> Join {
        app.video.text_input().start();
        let mut join = Join {
            field: TextField::new(&app.last_address, EXAMPLE),
            fault: None,
            bar: bar(false),
            has_pad: false,
            servers: Servers::look(),
            list: Menu::list(ROWS, ROW),
            focus: Focus::Bar,
        };
        join.refresh(app);
        join
    }

    fn refresh(&mut self, app: &mut App) {
        self.servers.refresh(&mut app.connector.book);
        app.connector.book.save();
        // No row may move from under a player who is choosing one.
        if !matches!(self.focus, Focus::List(_)) {
            self.servers.sort();
        }
        self.list.refill(self.servers.all.iter().map(|server| server.place.clone()));
        if self.has_pad != (app.input.in_use != Device::Desk) {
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

    fn submit(&mut self, app: &mut App) -> Option<Route> {
        let address = self.field.text().parse::<Address>();
        let address = address.map_err(|fault| self.fault = Some(fault.to_string())).ok()?;
        Some(go_to(address, app))
    }

    /// Typing goes to the field from anywhere. Says whether that has used the event up.
    fn type_in(&mut self, event: &Event, app: &App) -> bool {
        let in_list = matches!(self.focus, Focus::List(_));
        // Space chooses in the list, and is in no address.
        let is_cue =
            Gesture::of(event).is_some() || matches!(event, Event::Text(_, text) if text == " ");
        if !self.field.claims(event) || in_list && is_cue {
            return false;
        }
        if self.field.event(event, &app.video) {
            self.offer_join();
            self.focus = if in_list { Focus::Bar } else { self.focus };
        }
        true
    }

    /// Moves between the bar and the list. Says whether that has used the event up.
    fn cross(&mut self, event: &Event, app: &mut App) -> bool {
        let mouse = app.input.mouse;
        let last = self.servers.all.len().checked_sub(1);
        if matches!(event, Event::Point { .. } | Event::Wheel(_)) || is_click(event) {
            self.focus = match self.list.covers(mouse) {
                true => Focus::List(RowAction::Open),
                false => Focus::Bar,
            };
            return false;
        }
        let (Some(Gesture::Down(step)), Some(last)) = (Gesture::of(event), last) else {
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
        app.speaker.play(Effect::MenuMove);
        true
    }

    fn bar_event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        match self.bar.event_or(Choice::Back, event, app)? {
            Choice::Join => return self.submit(app),
            Choice::Back => return Some(Route::Menu),
            Choice::Type => self.focus = Focus::Keyboard,
            Choice::Paste => {
                self.field.select_all();
                self.field.paste(&app.video);
            }
        }
        self.offer_join();
        None
    }

    fn offer_join(&mut self) {
        self.fault = None;
        self.bar.select(usize::from(self.has_pad));
    }

    fn list_event(&mut self, event: &Event, mut action: RowAction, app: &mut App) -> Option<Route> {
        let chosen = self.list.event(event, app);
        let server = self.selected()?;
        if let Some(Gesture::Across(step)) = Gesture::of(event) {
            action = next(RowAction::for_server(server), &action, step);
            app.speaker.play(Effect::MenuMove);
        } else if matches!(event, Event::Point { .. }) || is_click(event) {
            action = RowAction::at(app.input.mouse.x - app.painter.width() / 2.0, server);
        }
        self.focus = Focus::List(action);
        let place = chosen?;
        let book = &mut app.connector.book;
        self.fault = None;
        match action {
            RowAction::Open => return Some(go_to(place.address().clone(), app)),
            RowAction::Star => {
                self.fault = book.toggle_favourite(&place).err().map(|full| full.to_string())
            }
            RowAction::Forget => book.forget(&place),
        }
        self.refresh(app);
        None
    }
}

fn bar(has_pad: bool) -> Menu<Choice> {
    let typing = has_pad.then_some(Choice::Type);
    let labelled = [("Join", Choice::Join), ("Paste", Choice::Paste), ("Back", Choice::Back)];
    Menu::row(typing.map(|choice| ("Type", choice)).into_iter().chain(labelled))
        .sized(BUTTON)
        .close_set()
}

fn go_to(address: Address, app: &mut App) -> Route {
    app.last_address = address.as_typed();
    match address.room {
        Some(_) => Route::Play(Plan::Join(address, RoomRequest::Quick(None))),
        None => Route::Rooms(address),
    }
}

impl Screen for Join {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        if self.type_in(event, app) || self.cross(event, app) {
            return None;
        }
        match self.focus {
            Focus::Bar => self.bar_event(event, app),
            Focus::List(_) if is_back(event) => Some(Route::Menu),
            Focus::List(action) => self.list_event(event, action, app),
            Focus::Keyboard => {
                let gesture = Gesture::of(event)
                    .filter(|gesture| matches!(gesture, Gesture::Select | Gesture::Back))?;
                self.focus = Focus::Bar;
                (gesture == Gesture::Select).then(|| self.submit(app))?
            }
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        self.refresh(app);
        self.draw(app)
    }
}
