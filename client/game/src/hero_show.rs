//! A hero who shows off their move on two goblins, for the menus.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Facing;
use gobsmack_gameplay::cards::{Kit, MoveWay};
use gobsmack_render::{Art, Painter};

use crate::menu_figure::{MenuFigure, Subject};

/// In seconds: the whole show, the wait for the goblins, the move, and the pause before running back.
const LENGTH: f32 = 3.4;
const WAIT: f32 = 1.0;
const MOVE: f32 = 0.3;
const REST: f32 = 1.3;
const BURST: f32 = 0.55;
const LEAP: f32 = 22.0;
const GOBLIN_SPEED: f32 = 30.0;

/// `hero` is how they stand when idle. It takes about 300 across.
pub fn perform(hero: MenuFigure, painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let Subject::Hero(kit) = hero.subject else { return hero.draw(painter, ground, time) };
    let since = time % LENGTH - WAIT;
    let at = |x: f32| ground + Vec2::X * x;
    let (start, end, goblins) = match kit.hero_move().way {
        MoveWay::Ahead => (-80.0, 100.0, [-5.0, 35.0]),
        MoveWay::Back | MoveWay::Recoil => (-20.0, -100.0, [55.0, 95.0]),
    };
    for x in goblins {
        draw_goblin(kit, painter, at(x), since)?;
    }
    if since >= 0.0 {
        draw_effect(kit, hero.colour, painter, at(start), since)?;
    }
    let back = (since - MOVE - REST) / (LENGTH - WAIT - MOVE - REST);
    if since < 0.0 {
        hero.draw(painter, at(start), time)
    } else if since < MOVE {
        let done = since / MOVE;
        let height = if kit.hero_move().jump > 0 { 4.0 * LEAP * done * (1.0 - done) } else { 0.0 };
        let feet = at(start).lerp(at(end), done * (2.0 - done)) - Vec2::Y * height;
        MenuFigure { clip: "move", since_swing: None, ..hero }.draw(painter, feet, since)
    } else if back < 0.0 {
        hero.draw(painter, at(end), time)
    } else {
        let facing = if start < end { Facing::Left } else { Facing::Right };
        MenuFigure { clip: "run", facing, ..hero }.draw(
            painter,
            at(end).lerp(at(start), back),
            time,
        )
    }
}

/// `since` is the time from the move, which is negative while the goblin walks up.
fn draw_goblin(kit: Kit, painter: &mut Painter, feet: Vec2, since: f32) -> Result<()> {
    let struck = since - MOVE / 3.0;
    let (clip, moment) = match kit {
        _ if struck < 0.0 => ("walk", since + WAIT),
        Kit::Frostcaller => ("hurt", 0.0),
        Kit::Turncoat => ("idle", struck),
        Kit::Ranger | Kit::Engineer => ("hurt", struck % 0.4),
        _ => ("death", struck),
    };
    let feet = feet - Vec2::X * GOBLIN_SPEED * struck.min(0.0);
    let mut drawn = Ok(());
    painter.faded(opacity(since).min(4.0 * (since + WAIT)), |painter| {
        drawn = MenuFigure::goblin("grunt", clip).draw(painter, feet, moment);
        if kit == Kit::Frostcaller && struck >= 0.0 {
            painter.draw(Art::picture("ice"), feet);
        }
    });
    drawn
}

/// What the move leaves where it began.
fn draw_effect(
    kit: Kit,
    colour: Option<usize>,
    painter: &mut Painter,
    ground: Vec2,
    since: f32,
) -> Result<()> {
    let (rig, clip, offset, lasts) = match kit {
        Kit::Gunner => ("recoil_blast", "idle", Vec2::new(20.0, -35.0), BURST),
        Kit::Ranger => ("snare", "snap", Vec2::X * 50.0, LENGTH),
        Kit::Bombardier => ("explosion", "idle", Vec2::new(20.0, -20.0), BURST),
        Kit::Engineer => ("turret", "deploy", Vec2::ZERO, LENGTH),
        Kit::Frostcaller => ("frost_burst", "idle", Vec2::Y * -35.0, BURST),
        Kit::Turncoat => ("smoke_cloud", "idle", Vec2::ZERO, LENGTH),
        Kit::Duelist | Kit::Warden => return Ok(()),
    };
    if since > lasts {
        return Ok(());
    }
    let effect = MenuFigure { colour, ..MenuFigure::new(rig, clip) };
    painter.faded(opacity(since), |painter| {
        painter.attempt(|painter| {
            if kit == Kit::Engineer {
                draw_barrel(painter, ground, since)?;
            }
            effect.draw(painter, ground + offset, since)
        })
    });
    Ok(())
}

fn draw_barrel(painter: &mut Painter, ground: Vec2, since: f32) -> Result<()> {
    let turret = painter.rig("turret")?;
    let hinge = ground + painter.anchor(painter.pose(turret, "deploy", since), "hinge");
    MenuFigure::new("turret_barrel", "fire").draw(painter, hinge, since % 0.4)
}

/// All but the hero fades as they run back.
fn opacity(since: f32) -> f32 {
    (4.0 * (MOVE + REST - since) + 1.0).clamp(0.0, 1.0)
}
