//! Who is playing on this machine, and which device each of them holds.

pub mod guests;
pub mod panel;

use gobsmack_core::{Career, knight_name};
use gobsmack_protocol::{Entrant, MAX_OWN_SEATS, Name};

use crate::commands::JOIN;
use crate::input::{Device, Event};
use crate::wardrobe::Outfit;

#[derive(Clone, Copy, Default)]
pub struct Sitter {
    /// It stays the same while others come and go. The first is the machine's own player.
    pub place: u8,
    /// None until one is used, and when their pad has been pulled out.
    pub device: Option<Device>,
    /// The first place wears the career's instead.
    outfit: Outfit,
}

pub struct Couch {
    /// In the order in which they came. It is never empty.
    sitters: Vec<Sitter>,
    /// Those that were plugged in when last asked.
    pads: Vec<Device>,
}

impl Default for Couch {
    fn default() -> Couch {
        Couch { sitters: vec![Sitter::default()], pads: Vec::new() }
    }
}

impl Sitter {
    pub fn outfit(&self, career: &Career) -> Outfit {
        if self.place == 0 { Outfit::of(career) } else { self.outfit }
    }

    /// A guest is named after a knight, who differs from one machine's player to the next.
    pub fn name(&self, own: &Name) -> Name {
        let first = own.as_str().bytes().map(usize::from).sum();
        let knights = (first..).map(knight_name).filter(|name| name != own);
        std::iter::once(own.clone()).chain(knights).nth(self.place.into()).unwrap_or_default()
    }
}

impl Couch {
    pub fn sitters(&self) -> &[Sitter] {
        &self.sitters
    }

    pub fn is_shared(&self) -> bool {
        self.sitters.len() > 1
    }

    /// One who is alone plays with every device.
    pub fn owner(&self, device: Device) -> Option<Sitter> {
        let holds = |sitter: &&Sitter| !self.is_shared() || sitter.device == Some(device);
        self.sitters.iter().find(holds).copied()
    }

    /// A player whose pad has been pulled out.
    pub fn orphan(&self) -> Option<Sitter> {
        self.sitters.iter().find(|sitter| self.is_shared() && sitter.device.is_none()).copied()
    }

    /// A device that could join. While nothing has been touched, any may be the first player's.
    pub fn spare(&self) -> Option<Device> {
        let is_free =
            |device: &Device| self.sitters.iter().all(|sitter| sitter.device != Some(*device));
        let has_room = self.orphan().is_some()
            || self.sitters.len() < MAX_OWN_SEATS && self.sitters[0].device.is_some();
        self.pads.iter().copied().chain([Device::Desk]).find(is_free).filter(|_| has_room)
    }

    /// Call with every event, once the screen has had it.
    pub fn note(&mut self, event: &Event) {
        match (event, &mut self.sitters[..]) {
            (Event::Unplugged(pad), all) => {
                all.iter_mut().for_each(|sitter| _ = sitter.device.take_if(|held| held == pad))
            }
            (Event::Aim(device, Some(_)), [alone]) => alone.device = Some(*device),
            (_, [alone]) if event.pressed().is_some() => alone.device = event.device(),
            _ => {}
        }
    }

    /// Gives each pad that has just been plugged in to a player who has lost theirs.
    pub fn follow_pads(&mut self, pads: Vec<Device>) {
        let before = std::mem::replace(&mut self.pads, pads.clone());
        pads.into_iter()
            .filter(|pad| !before.contains(pad))
            .for_each(|pad| _ = self.hand_to_orphan(pad));
    }

    /// Says whether an event has brought someone in.
    ///
    /// The device that a lone player used last is theirs, so for one who has picked up a pad and
    /// played on, its Start is still Pause.
    pub fn admit(&mut self, event: &Event) -> bool {
        let device = event.device().filter(|_| JOIN.is_given(event));
        let Some(device) = device else { return false };
        if self.hand_to_orphan(device) {
            return true;
        }
        let is_new =
            self.sitters.iter().all(|sitter| sitter.device.is_some_and(|held| held != device));
        let is_free = |place: &u8| self.sitters.iter().all(|sitter| sitter.place != *place);
        let place = (0..MAX_OWN_SEATS as u8).find(is_free).filter(|_| is_new);
        self.sitters.extend(place.map(|place| Sitter {
            place,
            device: Some(device),
            ..Sitter::default()
        }));
        place.is_some()
    }

    /// The last player cannot.
    pub fn drop_out(&mut self, place: u8) {
        if self.is_shared() {
            self.sitters.retain(|sitter| sitter.place != place);
        }
    }

    /// Between games, when no hero is tied to a place.
    pub fn close_up(&mut self) {
        self.sitters.iter_mut().zip(0..).for_each(|(sitter, place)| sitter.place = place);
    }

    pub fn send_guests_home(&mut self) {
        self.sitters.truncate(1);
        self.close_up();
    }

    pub fn entrants(&self, own: &Name, career: &Career) -> Vec<Entrant> {
        let entrant = |sitter: &Sitter| {
            let Outfit { kit, look } = sitter.outfit(career);
            Entrant {
                name: sitter.name(own),
                kit: kit as u8,
                look,
                bot: false,
                place: sitter.place,
            }
        };
        self.sitters.iter().map(entrant).collect()
    }

    fn hand_to_orphan(&mut self, device: Device) -> bool {
        let place =
            self.orphan().filter(|_| self.owner(device).is_none()).map(|orphan| orphan.place);
        let orphan = self.sitters.iter_mut().find(|sitter| Some(sitter.place) == place);
        orphan.map(|orphan| orphan.device = Some(device)).is_some()
    }
}

/// What a place is called on the screen.
pub fn tag(place: u8) -> String {
    format!("P{}", u16::from(place) + 1)
}

#[cfg(test)]
mod tests {
    use sdl2::keyboard::Scancode;

    use super::*;
    use crate::input::{PadButton, Source};

    /// Says whether it brought someone in.
    fn press(couch: &mut Couch, device: Device, source: Source) -> bool {
        let event = Event::press(device, source, false);
        let joined = couch.admit(&event);
        couch.note(&event);
        joined
    }

    fn start(couch: &mut Couch, pad: u32) -> bool {
        press(couch, Device::Pad(pad), Source::Pad(PadButton::Start))
    }

    fn at_the_desk() -> Couch {
        let mut couch = Couch::default();
        press(&mut couch, Device::Desk, Source::Key(Scancode::A));
        couch
    }

    #[test]
    fn one_who_swaps_the_keyboard_for_a_pad_is_still_alone() {
        let mut couch = at_the_desk();
        press(&mut couch, Device::Pad(0), Source::Pad(PadButton::A));
        assert!(!start(&mut couch, 0) && !start(&mut Couch::default(), 0));
        assert!(start(&mut couch, 1));
    }

    #[test]
    fn there_is_room_for_four_and_a_place_that_is_left_goes_to_the_next() {
        let mut couch = at_the_desk();
        assert_eq!(
            [0, 1, 1, 2, 3].map(|pad| start(&mut couch, pad)),
            [true, true, false, true, false]
        );
        couch.drop_out(1);
        assert!(start(&mut couch, 3));
        let entrants = couch.entrants(&knight_name(3), &Career::default());
        assert_eq!(entrants.iter().map(|entrant| entrant.place).collect::<Vec<_>>(), [0, 2, 3, 1]);
        let names: std::collections::HashSet<_> =
            entrants.iter().map(|entrant| entrant.name.as_str()).collect();
        assert_eq!(names.len(), 4);
    }

    #[test]
    fn a_pad_that_is_plugged_in_takes_over_from_one_that_was_pulled() {
        let mut couch = at_the_desk();
        couch.follow_pads(vec![Device::Pad(0), Device::Pad(1)]);
        start(&mut couch, 0);
        couch.note(&Event::Unplugged(Device::Pad(0)));
        couch.follow_pads(vec![Device::Pad(1)]);
        assert!(couch.orphan().is_some());
        couch.follow_pads(vec![Device::Pad(1), Device::Pad(2)]);
        assert_eq!(couch.owner(Device::Pad(2)).map(|sitter| sitter.place), Some(1));
    }
}
