//! The plane's state, coins, level, score and teammates, and the one line that the player most needs.

use gobsmack_art::Surface;
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::skyway::{Hazard, LEVEL_TIME, Plane, Posture};
use gobsmack_gameplay::{Buttons, Seat, seconds};
use gobsmack_input::ButtonLabels;
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::skyway::{Phase, Standing};
use gobsmack_render::palette::DEEP_PLASMA;
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;
use gobsmack_ui::widgets::{column, heading, icon, note, row};
use gobsmack_ui::{Node, Tone};

use super::flight_hud;
use super::planes::emblem;
use crate::couch::panel::is_shared;
use crate::hud::{Hud, Score, couch_panel, notice, sign, teammate, waiting};
use crate::portrait::portrait;
use crate::unlocks::kit_of;

#[derive(Default)]
pub struct SkywayHud {
    /// One for each own plane.
    pub button_labels: Vec<ButtonLabels>,
    score: Score,
    /// When the first obstacle of each kind in this run is due.
    first_due: [Option<u32>; Hazard::COUNT],
}

impl SkywayHud {
    pub fn advance(&mut self, game: &Game, dt: f32) {
        let multiplier =
            game.own().iter().map(|own| own.prediction.hero().record.multiplier()).max();
        self.score.advance(game.score(), multiplier.unwrap_or(0), dt);
        let next = game.course().next_obstacle(game.course_view().time() as u32);
        self.first_due[next.hazard as usize].get_or_insert(next.due);
    }

    pub fn fill<'a>(&self, game: &Game, best: u32, session: &Session) -> Hud<'a> {
        let is_flight = game.course().is_flight;
        let mut hud = Hud {
            middle: vec![if is_flight {
                flight_hud::progress_sign(game)
            } else {
                level_sign(game)
            }],
            right: vec![self.score.node(session)],
            ..Hud::default()
        };
        let is_waiting = game.plane().is_some_and(|plane| plane.posture() == Posture::Ready);
        if is_waiting && game.status().clock.is_none() {
            hud.middle.push(start_prompt(&self.button_labels));
        }
        if is_flight {
            hud.middle.extend(flight_hud::start_prompt(game, &self.button_labels));
        }
        let others =
            game.status().pilots.iter().filter(|it| !session.welcome().seats.contains(&it.seat));
        let teammates = others
            .map(|it| {
                teammate(it.seat, kit_of(it.seat, session), it.away, teammate_state(it), session)
            })
            .collect();
        let mut own = game.own().iter().zip(&self.button_labels).map(|(own, button_labels)| {
            let plane = own.prediction.hero();
            (own.seat, plane, self.advice(game, plane, button_labels), button_labels)
        });
        if is_shared(session) {
            let panels = own.map(|(seat, plane, advice, button_labels)| {
                let start = (plane.posture() == Posture::Ready).then(|| flap(button_labels));
                couch_panel(
                    seat,
                    kit_of(seat, session),
                    [state(plane), coins(plane)],
                    advice.or(start),
                    session,
                )
            });
            hud.add_couch(panels.collect(), teammates);
        } else {
            let own = own.next();
            let best = if game.stage().ranked { best.max(game.score()) } else { best };
            let footnote = |plane: &Plane| match is_flight {
                true => tr!("flight-kills", count = plane.record.kills),
                false => tr!("skyway-best", score = grouped(best)),
            };
            hud.add_lone_player(
                own.as_ref().map(|(seat, plane, ..)| {
                    panel(*seat, kit_of(*seat, session), plane, footnote(plane))
                }),
                None,
                teammates,
            );
            hud.advice.extend(own.and_then(|(_, _, advice, _)| advice));
        }
        hud
    }

    fn advice(&self, game: &Game, plane: &Plane, button_labels: &ButtonLabels) -> Option<String> {
        let status = game.status();
        let time = game.course_view().time() as u32;
        if let Phase::Waiting { seconds } = status.phase {
            return Some(waiting(seconds));
        }
        let is_flight = game.course().is_flight;
        if is_flight && let Some(advice) = flight_hud::advice(plane, button_labels) {
            return Some(advice);
        }
        let next = game.course().next_obstacle(time);
        match plane.posture() {
            Posture::Wrecked
                if status.pilots.iter().any(|pilot| !pilot.wrecked) && status.pilots.len() > 1 =>
            {
                let left = (LEVEL_TIME - time % LEVEL_TIME).div_ceil(seconds(1));
                Some(tr!("skyway-rejoin", seconds = left))
            }
            Posture::Escorted if is_flight && flight_hud::is_untouched(plane) => None,
            Posture::Escorted => {
                Some(tr!("skyway-take-controls", key = button_labels.label(Buttons::UP)))
            }
            Posture::Flying if self.first_due[next.hazard as usize] == Some(next.due) => {
                introduction(next.hazard, is_flight)
            }
            _ => None,
        }
    }
}

fn introduction(hazard: Hazard, is_armed: bool) -> Option<String> {
    match hazard {
        Hazard::Pillars => Some(tr!("skyway-first-pillars")),
        Hazard::Gate => Some(tr!("skyway-first-gate")),
        Hazard::Balloons if is_armed => Some(tr!("flight-first-balloons")),
        Hazard::Balloons => Some(tr!("skyway-first-balloons")),
        Hazard::Imps | Hazard::Coins => None,
    }
}

fn flap(button_labels: &ButtonLabels) -> String {
    tr!("skyway-flap", keys = button_labels.phrase(Buttons::UP))
}

fn start_prompt<'a>(button_labels: &[ButtonLabels]) -> Node<'a> {
    let line = if let [alone] = button_labels { flap(alone) } else { tr!("skyway-start-together") };
    let ready = heading(tr!("skyway-start-heading"), 56).tone(Tone::Accent).centred();
    column([ready, notice(line, 20)]).centred().margin([0.0, 110.0, 0.0, 0.0])
}

fn state<'a>(plane: &Plane) -> Node<'a> {
    let (words, tone) = match plane.posture() {
        Posture::Wrecked => (tr!("hud-down"), Tone::Bad),
        Posture::Absent | Posture::Ready => (tr!("skyway-ready"), Tone::Plain),
        Posture::Flying if plane.safe_for() == 0 => (tr!("skyway-flying"), Tone::Plain),
        Posture::Escorted | Posture::Flying => (tr!("skyway-shielded"), Tone::Info),
    };
    heading(words, 17).tone(tone)
}

fn coins<'a>(plane: &Plane) -> Node<'a> {
    let count = heading(grouped(plane.record.coins), 20).tone(Tone::Accent).one_line();
    row([icon("coin_icon", 90, 24.0), count]).gap(6.0)
}

fn panel<'a>(seat: Seat, kit: Kit, plane: &Plane, footnote: String) -> Node<'a> {
    let footnote = note(footnote).size(13);
    let plate = column([row([coins(plane), state(plane)]).gap(14.0).wrapping(), footnote]).gap(1.0);
    let plate = plate.on(Surface::Iron(Surface::IRON)).pad_each([30.0, 7.0, 14.0, 7.0]);
    // The face comes last, to lie over the plate.
    row([plate.margin([-22.0, 0.0, 0.0, 0.0]), portrait(seat, kit, 72.0)]).gap(0.0).reversed()
}

fn teammate_state<'a>(teammate: &Standing) -> Node<'a> {
    let state = match teammate.wrecked {
        true => heading(tr!("hud-down"), 12).tone(Tone::Bad),
        false => heading(grouped(teammate.record.score), 12).tone(Tone::Accent),
    };
    row([icon(emblem(teammate.seat), 60, 15.0), state]).gap(3.0)
}

fn level_sign<'a>(game: &Game) -> Node<'a> {
    let share = (game.course_view().time() / f64::from(LEVEL_TIME)).fract() as f32;
    let practice = game.course().forgiving.then(|| tr!("hud-practice"));
    sign(
        "plane_icon",
        tr!("skyway-level", level = game.level().number),
        (share, DEEP_PLASMA),
        practice,
    )
}
