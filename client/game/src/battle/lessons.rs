//! The lessons that Siege and Warren both teach.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::battle::ObjectiveKind;
use gobsmack_render::{Art, Painter};

use crate::hero_art::Arm;
use crate::hero_show::perform;
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

pub const SWORD: Lesson = Lesson { key: "sword", buttons: &[Buttons::SWORD], picture: slash };

pub const MOVE: Lesson = Lesson {
    key: "move",
    buttons: &[Buttons::MOVE],
    picture: |painter, ground, time| {
        let hero = MenuFigure::hero(Kit::Duelist, "idle", 2);
        perform(MenuFigure { since_swing: Some(f32::MAX), ..hero }, painter, ground, time)
    },
};

pub const STATUSES: Lesson = Lesson { key: "statuses", buttons: &[], picture: afflict };

pub const OBJECTIVES: Lesson = Lesson {
    key: "objectives",
    buttons: &[],
    picture: |painter, ground, time| {
        beside("run", super::objective::icon(ObjectiveKind::Beacons), 130, painter, ground, time)
    },
};

pub const CAMP: Lesson = Lesson { key: "camp", buttons: &[], picture: rest };

fn afflict(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let marks = ["status_burning", "status_oiled", "status_chilled", "status_shocked"];
    for (mark, x) in marks.into_iter().zip([-102.0, -34.0, 34.0, 102.0]) {
        MenuFigure::goblin("grunt", "idle").draw(painter, ground + Vec2::X * x, time + x)?;
        painter.draw(
            Art::Small(mark, 150),
            ground + Vec2::new(x, 3.0 * (time * 3.0 + x).sin() - 96.0),
        );
    }
    Ok(())
}

fn rest(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    MenuFigure::new("campfire", "idle").draw(painter, ground - Vec2::Y * 14.0, time)?;
    painter.draw(Art::picture("purse"), ground + Vec2::new(108.0, -38.0));
    MenuFigure::hero(Kit::Warden, "idle", 0).draw(painter, ground - Vec2::X * 112.0, time)
}

fn slash(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let swung = time % 0.9;
    let knocked = (swung / 0.3).min(1.0) * ((0.9 - swung) / 0.4).min(1.0);
    let clip = if swung < 0.4 { "hurt" } else { "walk" };
    for x in [60.0, 25.0] {
        MenuFigure::goblin("grunt", clip).draw(
            painter,
            ground + Vec2::X * (x + knocked * 50.0),
            swung,
        )?;
    }
    MenuFigure { since_swing: Some(swung), ..MenuFigure::hero(Kit::Duelist, "idle", 1) }.draw(
        painter,
        ground - Vec2::X * 55.0,
        time,
    )
}

/// An arrow goes through `foe`, and on through a grunt.
pub fn loose(foe: &'static str, painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since_shot = time % 1.0;
    let tip = -50.0 + since_shot * 700.0;
    for (rig, x) in [("grunt", 100.0), (foe, 45.0)] {
        let clip = if tip > x && since_shot < 0.6 { "hurt" } else { "idle" };
        MenuFigure::goblin(rig, clip).draw(painter, ground + Vec2::X * x, since_shot)?;
    }
    if tip < 140.0 {
        painter.draw(Art::picture("shaft"), ground + Vec2::new(tip, -35.0));
    }
    MenuFigure { arm: Arm::Bow, since_shot, ..MenuFigure::hero(Kit::Ranger, "idle", 3) }.draw(
        painter,
        ground - Vec2::X * 95.0,
        time,
    )
}

/// A hero, and a picture at a percentage of its size.
pub fn beside(
    clip: &'static str,
    picture: &'static str,
    percent: u8,
    painter: &mut Painter,
    ground: Vec2,
    time: f32,
) -> Result<()> {
    painter.draw(
        Art::Small(picture, percent),
        ground + Vec2::new(55.0, 3.0 * (time * 2.0).sin() - 60.0),
    );
    MenuFigure::hero(Kit::Gunner, clip, 0).draw(painter, ground - Vec2::X * 55.0, time)
}
