//! What a battle shows and sounds, on a painter with no display.

use glam::Vec2;
use gobsmack_art::Rig;
use gobsmack_gameplay::battle::{Action, Acts, Blow, Build, Hit, Kit, Posture, Weapon};
use gobsmack_gameplay::siege::{Arena, Hero};
use gobsmack_gameplay::{Angle, Buttons, Facing, Seat, Tick, Vector};
use gobsmack_protocol::battle::GoblinLook;
use gobsmack_protocol::{EntityId, Mode};
use gobsmack_render::offscreen::{self, picture};
use gobsmack_render::{DrawParams, Painter};
use gobsmack_session::battle::{Cue, Field, Game, Goblin};

use super::goblins::Goblins;
use super::heroes::{HeroSample, Heroes};
use super::{Viewpoint, World};
use crate::banner::Banner;
use crate::camera::pixels;
use crate::hero_art::body_name;
use crate::siege::ArenaArt;
use crate::testing::{first_welcome, play_out, speaker};

/// One who has been running at `speed` pixels a second for `time`.
fn hero_sample(speed: f32, time: f32) -> HeroSample {
    HeroSample {
        seat: Seat::try_from(0).unwrap(),
        feet: Vec2::X * speed * time,
        velocity: Vec2::X * speed / 60.0,
        posture: Posture::Standing,
        aim: Angle::RIGHT,
        own: true,
        build: Build::default(),
        power: None,
        hat: None,
        away: false,
        safe: false,
        tick: Tick(0),
    }
}

/// A hero's picture, six times a second.
fn capture_frames(painter: &mut Painter, speed: f32, frames_per_second: u16) -> Vec<Vec<u8>> {
    let mut heroes = Heroes::new(Viewpoint::Side, Buttons::GUN, painter).unwrap();
    let (dt, mut stills) = (1.0 / f32::from(frames_per_second), Vec::new());
    heroes.advance(vec![hero_sample(speed, 0.0)], 0.0);
    for frame in 1..=frames_per_second / 2 {
        let now = hero_sample(speed, f32::from(frame) * dt);
        heroes.advance(vec![now], dt);
        if frame.is_multiple_of(frames_per_second / 6) {
            stills.push(picture(painter, |painter| {
                heroes.draw_figure(painter, &now, Vec2::splat(300.0), 1.0);
            }));
        }
    }
    stills
}

#[test]
fn a_hero_stands_and_runs_alike_at_30_and_144_frames_a_second() {
    let painter = &mut offscreen::painter();
    // At this speed no still falls on the border between two frames of the run.
    for speed in [0.0, 271.0] {
        let (slow, fast) =
            (capture_frames(painter, speed, 30), capture_frames(painter, speed, 144));
        assert!(slow[0] != slow[2], "it is frozen at {speed} px/s");
        assert!(slow == fast, "at {speed} px/s");
    }
}

#[test]
fn a_goblin_winds_up_and_dies_alike_at_30_and_144_frames_a_second() {
    let painter = &mut offscreen::painter();
    let game = Game::<Arena>::new(&first_welcome(Mode::Siege)).unwrap();
    let (stage, id) = (game.stage(), EntityId { slot: 9, generation: 0 });
    let (action, facing) = (Action::WindUp, Facing::Left);
    let look = GoblinLook {
        breed: 0,
        action,
        attack: 0,
        facing,
        elite: None,
        hardened: false,
        life: 9,
        statuses: Default::default(),
    };
    let (body, hitbox) = Default::default();
    let goblin = Goblin {
        id,
        body,
        hitbox,
        blow: None,
        guard: None,
        newest_action: action,
        out_of_reach: false,
        boss: false,
        look,
    };
    let field = Field { goblins: vec![goblin], ..Field::default() };
    let [slow, fast] = [30_u16, 144].map(|rate| {
        let mut goblins = Goblins::new(&stage.breeds, Viewpoint::Side, painter).unwrap();
        goblins.kill(goblin, &stage.breeds[0], 0.0);
        // No still then falls on the border between two frames of a clip.
        goblins.advance(&field, stage, 0.0);
        goblins.advance(&field, stage, 0.011);
        [(); 2].map(|()| {
            (0..rate / 6).for_each(|_| drop(goblins.advance(&field, stage, 1.0 / f32::from(rate))));
            picture(painter, |painter| {
                let feet = Vec2::splat(300.0);
                goblins.draw_living(painter, &goblin, &stage.breeds[0], feet, DrawParams::PLAIN);
                goblins.draw_corpse(painter, goblins.corpses().next().unwrap(), feet * 2.0);
            })
        })
    });
    assert!(slow[0] != slow[1] && slow == fast);
}

#[test]
fn a_shot_a_hit_a_jump_and_a_bomb_each_have_a_sound() {
    let painter = &mut offscreen::painter();
    let welcome = first_welcome(Mode::Siege);
    let mut world = World::<ArenaArt>::new(&welcome, painter).unwrap();
    let (mut speaker, mut output) = speaker();
    let hero = hero_sample(0.0, 0.0);
    world.heroes.advance(vec![hero], 0.0);
    let hit = Hit {
        blow: Blow::of(Weapon::Gun, 1),
        at: Vector::ZERO,
        heading: Angle::RIGHT,
        boosted: false,
        unseen: false,
    };
    let goblin = EntityId { slot: 99, generation: 0 };
    let acts = [Acts::SHOOT, Acts::JUMP, Acts::BOMB, Acts::SWING, Acts::LOOSE];
    let cues = acts.map(|acts| Cue::Acted { seat: hero.seat, acts });
    for cue in
        cues.into_iter().chain([Cue::Hit { seat: hero.seat, goblin, hit, own: Some(Tick(0)) }])
    {
        assert_eq!(play_out(&mut output), 0.0);
        world.cue_player(&mut speaker).play(cue, &mut Banner::default());
        assert!(play_out(&mut output) > 0.01, "{cue:?}");
    }
}

#[test]
fn a_heros_hitbox_is_smaller_than_its_sprite() {
    let hitbox = pixels(Hero::new(Vector::ZERO, Build::default()).hitbox().size());
    for kit in Kit::ALL {
        let sprite = Rig::load(&body_name(kit)).unwrap().bake("idle", 0, 1.0, None);
        assert!(hitbox.x < sprite.width as f32 && hitbox.y < sprite.height as f32, "{kit:?}");
    }
}
