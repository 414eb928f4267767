//! Siege's page of How to Play: a card for each lesson, with a moving picture and its keys.

use anyhow::Result;
use glam::Vec2;
use gobsmack_motion::Buttons;
use gobsmack_protocol::siege::Loot;

use super::poster::Actor;
use super::things::draw_loot;
use crate::bindings::{BACK, RESTART, sources};
use crate::painter::{Art, Coat, Painter, Style};
use crate::palette::{CREAM, EDGE, GOLD, INK, LILAC, PLASMA, TROUGH};

const CARD: Vec2 = Vec2::new(304.0, 256.0);
const GAP: f32 = 10.0;
const COLUMNS: usize = 3;
const TOP: f32 = 84.0;
const PICTURE_HEIGHT: f32 = 118.0;
const KEY_HEIGHT: f32 = 28.0;

struct Lesson {
    title: &'static str,
    text: &'static str,
    buttons: &'static [Buttons],
    /// Given the middle of the picture's ground, and the time.
    picture: fn(&mut Painter, Vec2, f32) -> Result<()>,
}

const LESSONS: [Lesson; 6] = [
    Lesson {
        title: "Run and jump",
        text: "Hold to jump higher. Press down to drop through a ledge.",
        buttons: &[Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN],
        picture: run,
    },
    Lesson {
        title: "Plasma gun",
        text: "Aim with the mouse, or just face them. Quick kills score more.",
        buttons: &[Buttons::GUN],
        picture: shoot,
    },
    Lesson {
        title: "Sword",
        text: "Hits all in its arc, knocks them back, and bats arrows away.",
        buttons: &[Buttons::SWORD],
        picture: slash,
    },
    Lesson {
        title: "Bow",
        text: "Pierces a whole line, shields too. Arrows come from drops.",
        buttons: &[Buttons::BOW],
        picture: loose,
    },
    Lesson {
        title: "Plasma bomb",
        text: "Kills every goblin on the field, then takes a while to reload.",
        buttons: &[Buttons::BOMB],
        picture: bomb,
    },
    Lesson {
        title: "Stay alive",
        text: "Dodge when you see a wind-up. Fetch your health box. Stand by a fallen friend to revive them.",
        buttons: &[],
        picture: survive,
    },
];

pub fn draw(painter: &mut Painter, time: f32) -> Result<()> {
    let middle = painter.width() / 2.0;
    let first = Vec2::new(middle - (COLUMNS as f32 * (CARD.x + GAP) - GAP) / 2.0, TOP);
    for (index, lesson) in LESSONS.iter().enumerate() {
        let cell = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        draw_card(painter, first + cell * (CARD + GAP), lesson, time)?;
    }
    let footer = format!(
        "Pick an upgrade after each wave   ·   {} pauses   ·   {} plays again at game over",
        BACK.label(),
        RESTART.label()
    );
    painter.text(&footer, Vec2::new(middle, 627.0), Style::centre(15, CREAM));
    Ok(())
}

fn draw_card(painter: &mut Painter, corner: Vec2, lesson: &Lesson, time: f32) -> Result<()> {
    painter.panel(corner, CARD);
    painter.plate(corner + 8.0, Vec2::new(CARD.x - 16.0, PICTURE_HEIGHT), TROUGH, None);
    let down = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    (lesson.picture)(painter, down(PICTURE_HEIGHT), time)?;
    painter.text(lesson.title, down(148.0), Style::centre(20, GOLD));
    for (row, line) in painter.wrap(lesson.text, 14, CARD.x - 24.0).iter().enumerate() {
        painter.text(line, down(175.0 + 19.0 * row as f32), Style::centre(14, LILAC));
    }
    let labels: Vec<_> =
        lesson.buttons.iter().flat_map(|button| sources(*button)).map(|key| key.label()).collect();
    draw_keys(painter, down(228.0), &labels);
    Ok(())
}

fn draw_keys(painter: &mut Painter, centre: Vec2, labels: &[String]) {
    let widths: Vec<_> =
        labels.iter().map(|label| (painter.measure(label, 14) + 10.0).max(22.0)).collect();
    let mut x = centre.x - (widths.iter().map(|width| width + 3.0).sum::<f32>() - 3.0) / 2.0;
    for (label, width) in labels.iter().zip(widths) {
        painter.plate(
            Vec2::new(x, centre.y - KEY_HEIGHT / 2.0),
            Vec2::new(width, KEY_HEIGHT),
            EDGE,
            Some(INK),
        );
        painter.text(label, centre.with_x(x + width / 2.0), Style::centre(14, CREAM));
        x += width + 3.0;
    }
}

fn run(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    for x in [-100.0, -50.0] {
        Actor::new("grunt", "walk").draw(painter, ground + Vec2::X * x, time + x * 0.003)?;
    }
    Actor::knight("run", 0).draw(painter, ground + Vec2::X * 60.0, time)
}

fn slash(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let swung = time % 0.9;
    let knocked = (swung / 0.3).min(1.0) * ((0.9 - swung) / 0.4).min(1.0);
    let clip = if swung < 0.4 { "hurt" } else { "walk" };
    for x in [60.0, 25.0] {
        Actor::goblin("grunt", clip).draw(
            painter,
            ground + Vec2::X * (x + knocked * 50.0),
            swung,
        )?;
    }
    Actor { since_swing: Some(swung), ..Actor::knight("idle", 1) }.draw(
        painter,
        ground - Vec2::X * 55.0,
        time,
    )
}

fn shoot(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since_shot = time % 0.3;
    let target = if since_shot > 0.16 { "hurt" } else { "idle" };
    Actor::goblin("grunt", target).draw(painter, ground + Vec2::X * 96.0, since_shot - 0.16)?;
    if since_shot < 0.16 {
        painter.draw(Art::picture("bolt"), ground + Vec2::new(-30.0 + since_shot * 700.0, -35.0));
    }
    Actor { since_shot, ..Actor::knight("idle", 0) }.draw(painter, ground - Vec2::X * 90.0, time)
}

fn loose(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since_shot = time % 1.0;
    let tip = -50.0 + since_shot * 700.0;
    for (rig, x) in [("grunt", 100.0), ("shield_bearer", 45.0)] {
        let clip = if tip > x && since_shot < 0.6 { "hurt" } else { "idle" };
        Actor::goblin(rig, clip).draw(painter, ground + Vec2::X * x, since_shot)?;
    }
    if tip < 140.0 {
        painter.draw(Art::picture("shaft"), ground + Vec2::new(tip, -35.0));
    }
    Actor { arm: "bow_arm", since_shot, ..Actor::knight("idle", 3) }.draw(
        painter,
        ground - Vec2::X * 95.0,
        time,
    )
}

fn bomb(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since = time % 1.8 - 1.0;
    let (clip, moment) = if since < 0.0 { ("idle", time) } else { ("death", since) };
    for x in [-92.0, -58.0] {
        Actor::new("grunt", clip).draw(painter, ground + Vec2::X * x, moment)?;
        Actor::goblin("grunt", clip).draw(painter, ground - Vec2::X * x, moment)?;
    }
    if (0.0..0.3).contains(&since) {
        let coat = Coat { tint: PLASMA, alpha: 1.0 - since / 0.3, size: 0.2 + since * 2.0 };
        painter.draw_with(Art::picture("ring"), ground - Vec2::Y * 40.0, coat);
    }
    Actor::knight("cheer", 2).draw(painter, ground, time)
}

fn survive(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    draw_loot(painter, Loot::HealthBox, ground + Vec2::X * 100.0, false, time);
    painter.bar(ground + Vec2::new(-30.0, -72.0), Vec2::new(56.0, 7.0), (time / 2.0).fract(), GOLD);
    Actor::knight("down", 1).draw(painter, ground, time)?;
    Actor::knight("idle", 0).draw(painter, ground - Vec2::X * 90.0, time)
}
