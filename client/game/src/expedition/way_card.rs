//! One way's card under the map, and what any vote shows: who has cast it, and the time left.

use gobsmack_art::{MapSketch, Surface};
use gobsmack_input::Glyphs;
use gobsmack_input::commands::SELECT;
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Stall;
use gobsmack_protocol::expedition::{Prize, Way};
use gobsmack_render::palette::{OMEN, TROUGH};
use gobsmack_render::{Align, Art};
use gobsmack_ui::widgets::{
    column, heading, hint, icon, key_cap, note, parchment, row, strip, text, wood,
};
use gobsmack_ui::{Node, Tone};

use super::interlude::Vote;
use crate::battle::objective;
use crate::content::{Content, goblin_name};
use crate::modes::mode_info;
use crate::portrait::portrait;
use crate::wording::map_title;

/// Where a scenery's ground is.
pub const FLOOR: f32 = 628.0;
const PICTURE_WIDTH: f32 = 84.0;

pub fn way_title(way: &Way) -> String {
    match (&way.boss, &way.map) {
        (Some(boss), _) => goblin_name(way.mode, boss),
        (None, Some(map)) => map_title(map),
        (None, None) => tr!("map-act-flight"),
    }
}

/// What stands for it on the map.
pub fn way_icon(way: &Way) -> &'static str {
    match way {
        Way { boss: Some(_), .. } => "skull_icon",
        Way { mode: Mode::Skyway, .. } => "plane_icon",
        Way { omen: Some(_), .. } => "warning",
        Way { prize: Some(Prize::Hearts), .. } => "heart",
        _ => "goblin_icon",
    }
}

/// The camp or the event that comes before its fight.
pub fn stop_on(way: &Way) -> Option<Stall> {
    if way.boss.is_some() { Some(Stall::Camp) } else { way.event }
}

pub fn mark(stall: Stall) -> &'static str {
    match stall {
        Stall::Camp => "mark_camp",
        Stall::Shrine => "mark_shrine",
        Stall::Gamble => "mark_gamble",
        Stall::Smith => "mark_smith",
        Stall::Upgrades => "card_icon",
        Stall::Relics => "mark_relic",
    }
}

/// `option` is its number in the vote.
pub fn card<'a>(way: &Way, option: u8, vote: &Vote, is_only: bool) -> Node<'a, u8> {
    // With all four facts, the card must be no taller than the map leaves room for.
    let fact = |picture, percent, words: Node<'a, u8>| {
        row([icon(picture, percent, 22.0), words.share(1.0)]).gap(7.0)
    };
    let mut facts = match (way.prize, way.omen) {
        (Some(prize), omen) => {
            let omen = match omen {
                Some(omen) => {
                    let name = text(tr!("map-omen", omen = omen.name())).size(15).tone(Tone::Bad);
                    fact(
                        omen.icon(),
                        42,
                        column([name, note(omen.description()).size(12)]).gap(0.0),
                    )
                }
                None => fact("tick", 60, text(tr!("map-no-omen")).size(15)),
            };
            let picture = match prize {
                Prize::Hearts => "heart",
                Prize::Card => "card_icon",
                Prize::Relic => "mark_relic",
            };
            let prize = ContentText::new("prize", prize.key()).name();
            let prize = text(tr!("map-prize", prize = prize)).size(15);
            vec![omen, fact(picture, 60, prize)]
        }
        _ if way.boss.is_some() => vec![text(tr!("map-boss-goal"))],
        _ if way.mode == Mode::Skyway => vec![text(tr!("map-flight-goal"))],
        _ => vec![text(ContentText::new("pitch", way.mode.key()).name())],
    };
    if let Some(kind) = way.objective {
        let name = text(ContentText::new("objective", kind.key()).attribute("map"));
        facts.insert(0, fact(objective::icon(kind), 34, name.size(15)));
    }
    if let Some(stall) = stop_on(way) {
        let name = text(ContentText::new("stall", stall.key()).attribute("map"));
        facts.push(fact(mark(stall), 55, name.size(15)));
    }
    let number =
        (!is_only && vote.glyphs == Glyphs::Keyboard).then(|| key_cap((option + 1).to_string()));
    let tone = if way.omen.is_some() { Tone::Colour(OMEN) } else { Tone::Plain };
    let name = row(number)
        .child(heading(way_title(way), 23).tone(tone).share(1.0))
        .child(voters(option, vote))
        .min_height(32.0);
    let body = row([
        picture(way),
        parchment(facts).gap(2.0).pad(12.0, 8.0).justify(Align::Centre).share(1.0),
    ])
    .stretch()
    .grow();
    wood([name, body.min_height(88.0)]).gap(5.0).pad(18.0, 12.0).action(option)
}

fn picture<'a>(way: &Way) -> Node<'a, u8> {
    let frame = Node::default().min_width(PICTURE_WIDTH);
    let Some(scenery) = way.scenery.clone() else {
        let tile = mode_info(way.mode).icon;
        return frame.on(Surface::Window(TROUGH)).drawing(move |painter, place| {
            painter.draw(Art::picture(tile), place.area.centre());
            Ok(())
        });
    };
    frame.on(Surface::Trough).drawing(move |painter, place| {
        let plain = || {
            Ok(MapSketch::Side {
                scenery: scenery.clone(),
                floor: FLOOR,
                ledges: Vec::new(),
                walls: Vec::new(),
                chasms: Vec::new(),
            })
        };
        let sketch = painter.sketch(&scenery, plain)?;
        painter.draw_when_ready(Art::thumbnail(sketch, place.area.size()), place.area.min);
        Ok(())
    })
}

/// The faces of those who have voted for an option.
pub fn voters<'a>(option: u8, vote: &Vote) -> Node<'a, u8> {
    let members = vote.party.members.iter().filter(|member| member.vote == Some(option));
    let faces =
        members.map(|member| portrait(member.standing.seat, member.standing.build.kit, 32.0));
    row(faces.map(|face| face.margin([-12.0, 0.0, 0.0, 0.0])))
        .gap(0.0)
        .pad_each([12.0, 0.0, 0.0, 0.0])
}

/// How to vote, or what the vote is waiting for.
pub fn status<'a>(vote: &Vote) -> Node<'a, u8> {
    let seats = &vote.session.welcome().seats;
    let has_yet_to_vote =
        |seat| vote.party.member(seat).is_some_and(|member| member.vote.is_none());
    let people = vote.session.roster().iter().filter(|player| !player.player_info.bot).count();
    let prompt = match seats.iter().copied().any(has_yet_to_vote) {
        true => hint(
            SELECT.label(vote.glyphs).unwrap_or_default(),
            if people > 1 { tr!("map-vote") } else { tr!("map-vote.alone") },
        ),
        false => text(tr!("map-waiting")).size(15).faded(f32::from(people > 1)),
    };
    let seconds = vote
        .party
        .seconds_left
        .map(|seconds| heading(tr!("map-seconds", seconds = seconds), 18).tone(Tone::Accent));
    row([strip([prompt]).with(seconds).gap(24.0).min_height(34.0)]).centred()
}
