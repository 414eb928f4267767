//! Names over heroes, and arrows at the screen's edge to whatever is worth finding.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::Posture;
use gobsmack_gameplay::cards::Stat;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Keg, Loot, Phase, RESCUED, Standing};
use gobsmack_render::palette::{GOBLIN, GOLD, ROSE, livery};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_session::battle::Goblin;
use gobsmack_ui::Area;

use super::goblins::breed;
use super::heroes::HeroSample;
use super::pointers::{Arrow, Pointer, merge};
use super::{ModePresentation, Viewpoint, World, objective};
use crate::camera::pixels;
use crate::couch::panel::{draw_tag, is_shared};
use crate::couch::tag;
use crate::hud::name;
use crate::labels::{LINE, Labels, NAME_SIZE, short_name};

/// Arrows point to goblins once this few are left, or while none is on the screen.
const LAST_GOBLINS: u16 = 4;
/// Arrows with icons sit this far above those with names.
const ABOVE_NAMES: f32 = 40.0;
/// A keg or a leech on a hero's head moves their name up by this much.
const LOAD: f32 = 36.0;

pub fn draw<S: ModePresentation>(
    world: &World<S>,
    panels: &[Area],
    session: &Session,
    painter: &mut Painter,
) {
    let mut labels = Labels::default();
    let width = painter.width();
    let arrow = |feet| arrow_to(world, feet, width, panels);
    let mut pointers = goblin_and_box_pointers(world, arrow);
    let to_goals = world
        .objective
        .goals()
        .into_iter()
        .filter_map(|goal| arrow(goal.feet - Vec2::Y * 2.0 * ABOVE_NAMES));
    let goal_icon = world.game.status().objective.as_ref().map(|it| objective::icon(it.kind));
    pointers.splice(
        0..0,
        to_goals.map(|arrow| Pointer { icon: goal_icon, ..Pointer::new(arrow, GOLD) }),
    );
    let mut heroes: Vec<_> = world.heroes.iter().rev().collect();
    heroes.sort_by_key(|hero| (!hero.own, hero.posture != Posture::Down));
    let can_help = heroes.iter().any(|hero| hero.own && hero.posture != Posture::Down);
    for hero in heroes {
        let Some(standing) = world.game.status().player(hero.seat) else { continue };
        let local_index = session.welcome().local_index(hero.seat).filter(|_| is_shared(session));
        let name = local_index.map_or_else(|| short_name(painter, name(session, hero.seat)), tag);
        let (colour, text) = match hero.posture {
            Posture::Down if can_help => (ROSE, tr!("battle-help-teammate", name = &name)),
            Posture::Down => (ROSE, name),
            _ => (livery(hero.seat).light, name),
        };
        if let Some(arrow) = arrow(hero.feet) {
            pointers.push(Pointer { names: vec![(text, colour)], ..Pointer::new(arrow, colour) });
        } else {
            let keg = world.game.status().objective.as_ref().and_then(|objective| objective.keg);
            let load =
                if keg == Some(Keg::Carried(hero.seat)) || standing.has_leech { LOAD } else { 0.0 };
            draw_overhead(
                painter,
                &mut labels,
                world.camera.on_hud(overhead(hero) - Vec2::Y * load),
                hero,
                standing,
                (&text, colour),
                session,
            );
        }
    }
    if S::VIEWPOINT == Viewpoint::Above {
        pointers = merge(pointers);
    }
    pointers.sort_by_key(|pointer| pointer.boss);
    pointers.iter().for_each(|pointer| pointer.draw(painter, &mut labels));
}

/// Pointers to goblins and health boxes, the boss's first.
fn goblin_and_box_pointers<S: ModePresentation>(
    world: &World<S>,
    arrow: impl Fn(Vec2) -> Option<Arrow>,
) -> Vec<Pointer> {
    let goblins = off_screen_goblins(world).map(|goblin| {
        let boss = breed(goblin, world.game.stage()).boss;
        (goblin.body, if boss { "skull_icon" } else { "goblin_icon" }, GOBLIN, boss)
    });
    let boxes = world.field.pickups.iter().filter(|pickup| pickup.loot == Loot::HealthBox);
    let things = goblins.chain(boxes.map(|pickup| (pickup.body, "heart", ROSE, false)));
    let lift = if S::VIEWPOINT == Viewpoint::Side { ABOVE_NAMES } else { 0.0 };
    let mut pointers: Vec<_> = things
        .filter_map(|(body, icon, colour, boss)| {
            let arrow = arrow(pixels(body.position) - Vec2::Y * lift)?;
            Some(Pointer { icon: Some(icon), boss, ..Pointer::new(arrow, colour) })
        })
        .collect();
    pointers.sort_by_key(|pointer| !pointer.boss);
    pointers
}

/// The goblins that are worth an arrow. One beyond each edge is enough.
fn off_screen_goblins<S: ModePresentation>(world: &World<S>) -> impl Iterator<Item = &Goblin> {
    let camera = &world.camera;
    let status = world.game.status();
    let hidden = |goblin: &&Goblin| !S::VIEWPOINT.shows(camera, pixels(goblin.body.position), 0.0);
    let quiet = world.field.targets().all(|goblin| hidden(&goblin));
    let lost = status.phase == Phase::Fight
        && (quiet || status.boss.is_some() || status.goblins_left <= LAST_GOBLINS);
    let viewport = camera.viewport();
    // In screens from the middle of this one.
    let offset = move |goblin: &Goblin| {
        pixels(goblin.body.position - viewport.centre()) / pixels(viewport.size())
    };
    Vec2::AXES.into_iter().flat_map(|axis| [-axis, axis]).filter_map(move |edge| {
        let beyond = world.field.targets().filter(hidden).filter(|goblin| {
            lost && offset(goblin).dot(edge) >= offset(goblin).abs().max_element()
        });
        beyond.min_by_key(|goblin| {
            (!breed(goblin, world.game.stage()).boss, (offset(goblin).length() * 1e3) as i32)
        })
    })
}

/// Where a hero's name or mark goes.
pub fn overhead(hero: &HeroSample) -> Vec2 {
    let height = match hero {
        HeroSample { posture: Posture::Down, .. } => 122.0,
        _ if !hero.own && hero.build.stat(Stat::Drone) > 0 => 132.0,
        HeroSample { hat: Some(_), .. } => 126.0,
        _ => 102.0,
    };
    hero.feet - Vec2::Y * height
}

fn draw_overhead(
    painter: &mut Painter,
    labels: &mut Labels,
    over: Vec2,
    hero: &HeroSample,
    standing: &Standing,
    (text, colour): (&str, Colour),
    session: &Session,
) {
    if hero.own && is_shared(session) {
        if let Some(at) = labels.claim(over - Vec2::Y * 4.0, Vec2::new(32.0, 22.0), -22.0) {
            draw_tag(painter, at, hero.seat, session);
        }
    } else if hero.own {
        painter.draw(Art::picture("you_marker"), over);
        labels.taken.push((over, 24.0));
    } else {
        // A pile of names would hide the fight, so only a call for help is moved to make it fit.
        let (size, step) =
            if hero.posture == Posture::Down { (17, -LINE) } else { (NAME_SIZE, 0.0) };
        labels.write(painter, text, over, step, Style::centre(size, colour));
    }
    if standing.rescue > 0 {
        painter.bar(
            over + Vec2::new(-28.0, 14.0),
            Vec2::new(56.0, 7.0),
            f32::from(standing.rescue) / f32::from(RESCUED),
            GOLD,
        );
    }
}

/// Points at something, if it is off the screen.
fn arrow_to<S: ModePresentation>(
    world: &World<S>,
    feet: Vec2,
    width: f32,
    panels: &[Area],
) -> Option<Arrow> {
    let camera = &world.camera;
    (!S::VIEWPOINT.shows(camera, feet, 10.0)).then(|| match S::VIEWPOINT {
        Viewpoint::Side if !camera.shows(feet.x, 10.0) => {
            Arrow::sideways(camera.across(feet.x), camera.on_hud(feet).y, width)
        }
        _ => Arrow::around(feet - pixels(camera.viewport().centre()), width, panels),
    })
}
