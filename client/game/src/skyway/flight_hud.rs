//! What the HUD says only in the flight: the way to go, the airship's life, and the first lesson.

use gobsmack_gameplay::skyway::flight::{CHASE_BEGINS, CHASE_ENDS, FIRST_HAZARD, LESSON_ENDS};
use gobsmack_gameplay::skyway::{LEVEL_TIME, Plane, Posture};
use gobsmack_gameplay::{Buttons, seconds, whole_seconds};
use gobsmack_input::ButtonLabels;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CRIMSON, DEEP_PLASMA};
use gobsmack_session::skyway::Game;
use gobsmack_ui::widgets::{column, heading};
use gobsmack_ui::{Node, Tone};

use super::airship::AirshipState;
use crate::hud::{notice, sign};

/// For this long after the chase begins, the HUD says how to fly it.
const CHASE_ADVICE_TIME: u32 = seconds(7);

pub fn progress_sign<'a>(game: &Game) -> Node<'a> {
    let time = game.course_view().time();
    let seconds_to = |moment: u32| whole_seconds(moment.saturating_sub(time as u32));
    let fate = AirshipState::of(game);
    if fate == AirshipState::Unseen {
        let share = time as f32 / CHASE_BEGINS as f32;
        let to_go = tr!("flight-to-go", seconds = seconds_to(CHASE_BEGINS));
        return sign("plane_icon", tr!("flight-title"), (share, DEEP_PLASMA), Some(to_go));
    }
    let escapes = (fate == AirshipState::Fleeing)
        .then(|| tr!("flight-escapes", seconds = seconds_to(CHASE_ENDS)));
    sign("airship_icon", tr!("flight-airship"), (game.status().chase.life(), CRIMSON), escapes)
}

/// Large words, for as long as the lesson has a plane that nobody has taken over.
pub fn start_prompt<'a>(game: &Game, button_labels: &[ButtonLabels]) -> Option<Node<'a>> {
    let mut own = game.own().iter().map(|own| own.prediction.hero()).zip(button_labels);
    let (_, button_labels) = own.find(|(plane, _)| is_untouched(plane))?;
    let title = heading(tr!("flight-start-heading"), 48).tone(Tone::Accent).centred();
    let line = tr!("flight-start", keys = button_labels.phrase(Buttons::UP));
    Some(column([title, notice(line, 20)]).centred().margin([0.0, 30.0, 0.0, 0.0]))
}

pub fn is_untouched(plane: &Plane) -> bool {
    plane.posture() == Posture::Escorted && plane.time() < LESSON_ENDS
}

pub fn advice(plane: &Plane, button_labels: &ButtonLabels) -> Option<String> {
    let time = plane.time();
    match plane.posture() {
        Posture::Wrecked => Some(tr!("flight-spilled", count = plane.spilled)),
        Posture::Flying if time < FIRST_HAZARD - seconds(1) => {
            Some(tr!("flight-keep-flapping", key = button_labels.label(Buttons::UP)))
        }
        Posture::Flying if time < LEVEL_TIME => Some(tr!("flight-gun")),
        Posture::Flying if (CHASE_BEGINS..CHASE_BEGINS + CHASE_ADVICE_TIME).contains(&time) => {
            Some(tr!("flight-chase"))
        }
        _ => None,
    }
}
