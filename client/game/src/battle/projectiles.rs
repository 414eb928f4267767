//! Draws what flies and what lies about: the heroes' shots, the goblins' missiles, and loot.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{BattleMode, Build, Missile, Shot, ShotKind, Weapon};
use gobsmack_gameplay::{Angle, Facing, SEATS, Vector};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::battle::Loot;
use gobsmack_render::palette::{AMBER, GOLD, PLASMA, ROSE, VIOLET, WHITE};
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::battle::{Field, Game, Thrown};

use crate::camera::{Camera, pixels};
use crate::content::Content;

/// A shot starts at the shoulder, and is hidden until it has come this many pixels.
const BARREL: f32 = 42.0;

/// Teammates' attacks are faint, so that a player can pick out their own and the goblins'.
pub const TEAMMATE_ALPHA: f32 = 0.5;

/// By seat, and near each livery. None is red, which is for what hurts heroes.
const SHOT_COLOURS: [Colour; SEATS] = [
    Colour::hex(0x5fd8ff),
    Colour::hex(0xffd23c),
    Colour::hex(0xff9ee8),
    Colour::hex(0x4dffc8),
    Colour::hex(0xffc09a),
    Colour::hex(0xbf8cff),
    Colour::hex(0xffffff),
    Colour::hex(0x9fb4ff),
];

pub struct MissileArt {
    fireball: RigId,
    hex: RigId,
    keg: RigId,
    shockwave: RigId,
}

impl MissileArt {
    pub fn new(painter: &mut Painter) -> Result<MissileArt> {
        Ok(MissileArt {
            fireball: painter.rig("fireball")?,
            hex: painter.rig("hex")?,
            keg: painter.rig("keg")?,
            shockwave: painter.rig("shockwave")?,
        })
    }

    pub fn draw_missiles(&self, painter: &mut Painter, field: &Field, camera: &Camera, time: f32) {
        for missile in &field.missiles {
            self.draw_missile(
                painter,
                missile,
                camera.on_screen(pixels(missile.body.position)),
                time,
            );
        }
    }

    pub fn draw_missile(&self, painter: &mut Painter, missile: &Thrown, at: Vec2, time: f32) {
        let (rig, turns) = match missile.kind {
            Missile::Arrow => return painter.draw(Art::pointing("arrow", missile.heading()), at),
            Missile::Blast => return,
            _ if missile.spent.is_some() => return,
            Missile::Mark => return draw_mark(painter, at, time),
            Missile::Fireball | Missile::Meteor => (self.fireball, true),
            Missile::Hex => (self.hex, true),
            Missile::Keg => {
                painter.draw_with(
                    Art::picture("glow"),
                    at,
                    DrawParams { size: 1.4, ..DrawParams::tinted(GOLD) },
                );
                (self.keg, false)
            }
            Missile::Shockwave => (self.shockwave, false),
        };
        let pose = Pose { facing: missile.heading().facing(), ..painter.pose(rig, "idle", time) };
        painter
            .draw(if turns { Art::turned(pose, missile.heading()) } else { Art::Pose(pose) }, at);
    }
}

/// The ground that something is about to come down on.
fn draw_mark(painter: &mut Painter, at: Vec2, time: f32) {
    let width = pixels(Missile::Blast.area(Vector::ZERO).size()).x;
    painter.draw(Art::hazard(Vec2::new(width, 20.0)), at - Vec2::new(width / 2.0, 6.0));
    painter.draw(Art::picture("warning"), at + Vec2::Y * 3.0 * (time * 12.0).sin());
}

pub fn draw_shots<B: BattleMode>(
    painter: &mut Painter,
    game: &Game<B>,
    camera: &Camera,
    fraction: f32,
) {
    for (seat, shot) in game.shots() {
        let step = pixels(shot.velocity());
        if (shot.age as f32 + fraction) * step.length() > BARREL
            || !shot.primary && shot.kind != ShotKind::Bolt
        {
            let build = game.status().player(seat).map(|player| player.build).unwrap_or_default();
            let alpha =
                if game.own().iter().any(|own| own.seat == seat) { 1.0 } else { TEAMMATE_ALPHA };
            draw_shot(
                painter,
                shot,
                build,
                DrawParams { alpha, ..DrawParams::tinted(SHOT_COLOURS[seat.index()]) },
                camera.on_screen(pixels(shot.position) + step * fraction),
            );
        }
    }
}

fn draw_shot(
    painter: &mut Painter,
    shot: &Shot<EntityId>,
    build: Build,
    owner: DrawParams,
    at: Vec2,
) {
    let alpha = owner.alpha;
    let (picture, size) = match shot.kind {
        ShotKind::Bolt => return draw_bolt(painter, shot, build, owner, at),
        ShotKind::Charge => return,
        ShotKind::Shell => ("shell", 1.0),
        ShotKind::Gust => ("gust", 1.0),
        ShotKind::Lance => ("lance", 1.0),
        ShotKind::Comet => ("comet", 1.0),
        ShotKind::Shard => ("shard", 1.0),
        ShotKind::BladeWave => ("blade_wave", 1.0),
        ShotKind::Shaft => {
            let kinds = [("fire", "shaft_fire"), ("frost", "shaft_frost")];
            let picture = kinds
                .into_iter()
                .find(|(upgrade, _)| build.has(upgrade))
                .map_or("shaft", |(_, picture)| picture);
            (picture, 1.0 + 0.25 * pixels(Vector::splat(shot.padding)).x / 5.0)
        }
        ShotKind::Tornado => {
            let spin = if (shot.age / 4).is_multiple_of(2) { Facing::Left } else { Facing::Right };
            return painter.draw_with(
                Art::Picture("tornado", Angle::RIGHT, spin),
                at,
                DrawParams::faded(0.7 * alpha),
            );
        }
    };
    painter.draw_with(
        Art::pointing(picture, shot.heading),
        at,
        DrawParams { size, ..DrawParams::faded(alpha) },
    );
}

/// Its glow has its owner's colour, and its core that of what it does.
fn draw_bolt(
    painter: &mut Painter,
    shot: &Shot<EntityId>,
    build: Build,
    owner: DrawParams,
    at: Vec2,
) {
    let is_minor = shot.blow.weapon == Weapon::Gear || !shot.primary;
    let size = if is_minor { 0.7 } else { 1.0 };
    let tint = if shot.blow.weapon == Weapon::Gear { GOLD } else { owner.tint };
    painter.draw_with(
        Art::pointing("bolt_glow", shot.heading),
        at,
        DrawParams { size, tint, ..owner },
    );
    if !is_minor {
        let cores = [("blast", AMBER), ("chain", GOLD), ("seeker", VIOLET)];
        let core = cores.into_iter().find(|(upgrade, _)| build.has(upgrade));
        let tint = core.map_or(WHITE, |(_, colour)| colour);
        painter.draw_with(
            Art::pointing("bolt_core", shot.heading),
            at,
            DrawParams { tint, ..owner },
        );
    }
}

pub fn loot_picture(loot: Loot) -> &'static str {
    match loot {
        Loot::HealthBox => "health_box",
        Loot::Heart => "heart",
        Loot::Arrows => "drop_arrows",
        Loot::SpentArrow => "shaft",
        Loot::Power(power) => power.icon(),
    }
}

pub fn draw_loot(painter: &mut Painter, loot: Loot, at: Vec2, falling: bool, time: f32) {
    let tint = if matches!(loot, Loot::HealthBox | Loot::Heart) { ROSE } else { PLASMA };
    let glow = DrawParams {
        tint,
        alpha: 0.55 + 0.2 * (time * 4.0).sin(),
        size: if loot == Loot::HealthBox { 2.0 } else { 1.2 },
    };
    let at = match loot {
        Loot::HealthBox if falling => at + Vec2::X * (time * 2.5).sin() * 4.0,
        Loot::HealthBox => at,
        _ => at - Vec2::Y * (22.0 + 4.0 * (time * 4.0).sin()),
    };
    painter.draw_with(
        Art::picture("glow"),
        at - Vec2::Y * if loot == Loot::HealthBox { 18.0 } else { 0.0 },
        glow,
    );
    if falling && loot == Loot::HealthBox {
        painter.draw(Art::picture("parachute"), at - Vec2::Y * 32.0);
    }
    painter.draw(Art::picture(loot_picture(loot)), at);
}
