//! Hands each press during play to the player whose it is.

use gobsmack_motion::Seat;
use gobsmack_protocol::{ClientMessage, Remark};
use gobsmack_sound::Effect;

use super::{Overlay, Play, calls};
use crate::couch::Sitter;
use crate::input::{Device, Event};
use crate::menu::is_click;
use crate::screen::Kit;

impl Play {
    pub(super) fn seat_of(&self, device: Device, kit: &Kit) -> Option<Seat> {
        self.visit.link.latest()?.welcome().seat(kit.couch.owner(device)?.place)
    }

    pub(super) fn is_seated(&self) -> bool {
        self.visit.link.latest().is_some_and(|session| !session.welcome().seats.is_empty())
    }

    /// Whether the player who holds a device has been put a question.
    pub(super) fn is_asking(&self, device: Device, kit: &Kit) -> bool {
        let asked = self.visit.scene.as_ref().zip(self.seat_of(device, kit));
        asked.is_some_and(|(scene, seat)| scene.is_asking(seat))
    }

    /// A hero's action wins over a command that is on the same key.
    pub(super) fn is_bound(&self, event: &Event, kit: &Kit) -> bool {
        let keys = &self.visit.hands[usize::from(kit.couch.sitters()[0].place)].legend.keys;
        event.pressed().is_some_and(|source| !keys.buttons(source).is_empty())
    }

    /// Says whether an event has brought someone onto the couch.
    pub(super) fn admit(&mut self, event: &Event, kit: &mut Kit) -> bool {
        let open = match self.overlay {
            Overlay::Lobby(_) => false,
            // A lone player who has paused may have done so to pick up a pad.
            Overlay::Pause(_) => kit.couch.is_shared(),
            _ => !self.is_bound(event, kit),
        };
        let came = open && kit.couch.admit(event);
        if came {
            kit.speaker.play(Effect::Revive);
            // The lone player's hands may hold what the newcomer pressed on the way in.
            if kit.couch.sitters().len() == 2 {
                self.visit.hands[usize::from(kit.couch.sitters()[0].place)].forget(event.device());
            }
        }
        came
    }

    /// On a couch the pause menu answers to whoever opened it, as the others may still be fighting.
    pub(super) fn may_work_pause(&self, event: &Event, kit: &Kit) -> bool {
        let by_mouse = matches!(event, Event::Point { .. }) || is_click(event);
        let pauser = self.pauser(kit).filter(|_| kit.couch.is_shared() && !by_mouse);
        pauser.is_none_or(|pauser| pauser.device == event.device())
    }

    /// Whom the pause menu offers to take off the couch.
    pub(super) fn leaver(&self, kit: &Kit) -> Option<Sitter> {
        kit.couch.orphan().or(self.pauser(kit)).or(kit.couch.sitters().last().copied())
    }

    fn pauser(&self, kit: &Kit) -> Option<Sitter> {
        kit.couch.owner(self.paused_by?)
    }

    pub(super) fn steer(&mut self, event: &Event, kit: &mut Kit) -> Option<()> {
        let Some(device) = event.device() else {
            self.visit.let_go();
            return None;
        };
        let (seat, online, bound) =
            (self.seat_of(device, kit), self.is_online(), self.is_bound(event, kit));
        if !bound {
            self.scoreboard.hold(event);
        }
        let place = kit.couch.owner(device)?.place;
        self.visit.hands[usize::from(place)].event(event, kit.now);
        let session = self.visit.link.session()?;
        self.visit.scene.as_mut()?.event(event, seat, session, kit);
        let call = calls::of(session.welcome().charter.mode)
            .find(|call| online && !bound && call.is_given(event))?;
        session.send(ClientMessage::Say(seat?, Remark::new(call.title)));
        None
    }
}
