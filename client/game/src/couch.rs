//! Who is playing on this machine, and which device each of them holds.

pub mod panel;

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_input::commands::JOIN;
use gobsmack_input::{Device, Event};
use gobsmack_locale::tr;
use gobsmack_protocol::{MAX_OWN_SEATS, Mode, Name, PlayerInfo, knight_name};
use gobsmack_storage::Career;

#[derive(Clone, Copy, Default)]
pub struct Outfit {
    pub kit: Kit,
    /// A [`Hat::id`].
    pub look: u8,
}

impl Outfit {
    pub fn hat(self) -> Hat {
        Hat::from_id(self.look).unwrap_or_default()
    }

    pub fn of(career: &Career) -> Outfit {
        Outfit { kit: career.kit, look: career.look }
    }
}

#[derive(Clone, Copy, Default)]
pub struct LocalPlayer {
    /// It stays the same while others come and go. The first is the machine's own player.
    pub local_index: u8,
    /// None until one is used, and when their pad has been pulled out.
    pub device: Option<Device>,
    /// Unused for the first player, whose outfit is in the career.
    pub outfit: Outfit,
}

pub struct Couch {
    /// In the order in which they came. It is never empty.
    local_players: Vec<LocalPlayer>,
    /// Those that were plugged in when last asked.
    pads: Vec<Device>,
}

impl Default for Couch {
    fn default() -> Couch {
        Couch { local_players: vec![LocalPlayer::default()], pads: Vec::new() }
    }
}

impl LocalPlayer {
    pub fn outfit(&self, career: &Career) -> Outfit {
        if self.local_index == 0 { Outfit::of(career) } else { self.outfit }
    }

    /// A guest is named after a knight, who differs from one machine's player to the next.
    pub fn name(&self, own: &Name) -> Name {
        let first = own.as_str().bytes().map(usize::from).sum();
        let knights = (first..).map(knight_name).filter(|name| name != own);
        std::iter::once(own.clone()).chain(knights).nth(self.local_index.into()).unwrap_or_default()
    }
}

impl Couch {
    pub fn local_players(&self) -> &[LocalPlayer] {
        &self.local_players
    }

    pub fn is_shared(&self) -> bool {
        self.local_players.len() > 1
    }

    /// One who is alone plays with every device.
    pub fn owner(&self, device: Device) -> Option<LocalPlayer> {
        let holds = |player: &&LocalPlayer| !self.is_shared() || player.device == Some(device);
        self.local_players.iter().find(holds).copied()
    }

    /// The player who holds a device, unless that is the first.
    pub fn guest_mut(&mut self, device: Device) -> Option<&mut LocalPlayer> {
        self.local_players.iter_mut().skip(1).find(|guest| guest.device == Some(device))
    }

    /// A player whose pad has been pulled out.
    pub fn orphan(&self) -> Option<LocalPlayer> {
        self.local_players
            .iter()
            .find(|player| self.is_shared() && player.device.is_none())
            .copied()
    }

    /// A device that could join. While nothing has been touched, any may be the first player's.
    pub fn spare(&self) -> Option<Device> {
        let is_free = |device: &Device| {
            self.local_players.iter().all(|player| player.device != Some(*device))
        };
        let has_room = self.orphan().is_some()
            || self.local_players.len() < MAX_OWN_SEATS && self.local_players[0].device.is_some();
        self.pads.iter().copied().chain([Device::Keyboard]).find(is_free).filter(|_| has_room)
    }

    /// Call with every event, once the screen has had it.
    pub fn update(&mut self, event: &Event) {
        match (event, &mut self.local_players[..]) {
            (Event::Unplugged(pad), players) => {
                for player in players {
                    player.device.take_if(|held| held == pad);
                }
            }
            (Event::Aim(device, Some(_)), [alone]) => alone.device = Some(*device),
            (_, [alone]) if event.pressed().is_some() => alone.device = event.device(),
            _ => {}
        }
    }

    /// Gives each pad that has just been plugged in to a player who has lost theirs.
    pub fn set_pads(&mut self, pads: Vec<Device>) {
        let before = std::mem::replace(&mut self.pads, pads.clone());
        for pad in pads.into_iter().filter(|pad| !before.contains(pad)) {
            self.hand_to_orphan(pad);
        }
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
        let is_new = self
            .local_players
            .iter()
            .all(|player| player.device.is_some_and(|held| held != device));
        let is_free = |local_index: &u8| {
            self.local_players.iter().all(|player| player.local_index != *local_index)
        };
        let Some(local_index) = (0..MAX_OWN_SEATS as u8).find(is_free).filter(|_| is_new) else {
            return false;
        };
        self.local_players.push(LocalPlayer {
            local_index,
            device: Some(device),
            ..LocalPlayer::default()
        });
        true
    }

    /// The last player cannot drop out.
    pub fn drop_out(&mut self, local_index: u8) {
        if self.is_shared() {
            self.local_players.retain(|player| player.local_index != local_index);
        }
    }

    /// Between games, when no hero is tied to a local index.
    pub fn renumber(&mut self) {
        self.local_players
            .iter_mut()
            .zip(0..)
            .for_each(|(player, local_index)| player.local_index = local_index);
    }

    pub fn remove_guests(&mut self) {
        self.local_players.truncate(1);
        self.renumber();
    }

    pub fn player_infos(&self, own: &Name, career: &Career) -> Vec<PlayerInfo> {
        let player_info = |player: &LocalPlayer| {
            let Outfit { kit, look } = player.outfit(career);
            PlayerInfo {
                name: player.name(own),
                kit: kit.index(),
                hat: look,
                bot: false,
                is_new: !career.has_played(Mode::Expedition),
                local_index: player.local_index,
                locked: career.feats.locked_cards(),
            }
        };
        self.local_players.iter().map(player_info).collect()
    }

    /// Gives a device that nobody holds to a player who has lost theirs. Says whether it did.
    pub fn hand_to_orphan(&mut self, device: Device) -> bool {
        let local_index =
            self.orphan().filter(|_| self.owner(device).is_none()).map(|orphan| orphan.local_index);
        let orphan =
            self.local_players.iter_mut().find(|player| Some(player.local_index) == local_index);
        orphan.map(|orphan| orphan.device = Some(device)).is_some()
    }
}

/// What a local player is called on the screen.
pub fn tag(local_index: u8) -> String {
    tr!("hud-player-tag", number = u16::from(local_index) + 1)
}

#[cfg(test)]
mod tests {
    use gobsmack_input::{Key, PadButton, Source};

    use super::*;

    /// Says whether it brought someone in.
    fn press(couch: &mut Couch, device: Device, source: Source) -> bool {
        let event = Event::press(device, source, false);
        let joined = couch.admit(&event);
        couch.update(&event);
        joined
    }

    fn start(couch: &mut Couch, pad: u32) -> bool {
        press(couch, Device::Pad(pad), Source::Pad(PadButton::Start))
    }

    fn at_the_keyboard() -> Couch {
        let mut couch = Couch::default();
        press(&mut couch, Device::Keyboard, Source::Key(Key::A));
        couch
    }

    #[test]
    fn one_who_swaps_the_keyboard_for_a_pad_is_still_alone() {
        let mut couch = at_the_keyboard();
        press(&mut couch, Device::Pad(0), Source::Pad(PadButton::A));
        assert!(!start(&mut couch, 0) && !start(&mut Couch::default(), 0));
        assert!(start(&mut couch, 1));
    }

    #[test]
    fn there_is_room_for_four_and_a_place_that_is_left_goes_to_the_next() {
        let mut couch = at_the_keyboard();
        assert_eq!(
            [0, 1, 1, 2, 3].map(|pad| start(&mut couch, pad)),
            [true, true, false, true, false]
        );
        couch.drop_out(1);
        assert!(start(&mut couch, 3));
        let player_infos = couch.player_infos(&knight_name(3), &Career::default());
        assert_eq!(
            player_infos.iter().map(|player_info| player_info.local_index).collect::<Vec<_>>(),
            [0, 2, 3, 1]
        );
        let names: std::collections::HashSet<_> =
            player_infos.iter().map(|player_info| player_info.name.as_str()).collect();
        assert_eq!(names.len(), 4);
    }

    #[test]
    fn a_pad_that_is_plugged_in_takes_over_from_one_that_was_pulled() {
        let mut couch = at_the_keyboard();
        couch.set_pads(vec![Device::Pad(0), Device::Pad(1)]);
        start(&mut couch, 0);
        couch.update(&Event::Unplugged(Device::Pad(0)));
        couch.set_pads(vec![Device::Pad(1)]);
        assert!(couch.orphan().is_some());
        couch.set_pads(vec![Device::Pad(1), Device::Pad(2)]);
        assert_eq!(couch.owner(Device::Pad(2)).map(|player| player.local_index), Some(1));
    }
}
