//! Asks where to play.

use anyhow::Result;
use gobsmack_link::Address;
use gobsmack_protocol::Wish;

use super::form::{Answer, Form};
use super::text_field::TextField;
use super::{Go, Kit, Screen};
use crate::input::Event;
use crate::plan::Plan;

pub struct Join(Form);

impl Join {
    pub fn new(kit: &mut Kit) -> Join {
        kit.painter.set_title("Gobsmack: join a game");
        Join(Form::new(TextField::new(&kit.last_address, "example.org"), "Join", kit))
    }
}

impl Screen for Join {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        let Answer::Given(text) = self.0.event(event, kit)? else { return Some(Go::Menu) };
        let address = text.parse::<Address>();
        let address = address.map_err(|fault| self.0.fault = Some(fault.to_string())).ok()?;
        kit.last_address = address.as_typed();
        Some(match address.room {
            Some(_) => Go::Play(Plan::Join(address, Wish::Quick(None))),
            None => Go::Rooms(address),
        })
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let hint = "Type a server's address, or paste the invite that its host sent you.";
        self.0.draw(kit, "Join a game", hint)
    }
}
