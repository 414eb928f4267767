//! The ending: the party's own heroes with the King's crown, and the choice to stop or go on.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::LIVERIES;
use gobsmack_locale::tr;
use gobsmack_protocol::expedition::{GO_ON, Member, STOP};
use gobsmack_render::palette::{GOLD, livery};
use gobsmack_render::{Align, Art, DrawParams, HEIGHT, Painter};
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{
    FROM_BELOW, board, button, column, main_button, row, spacer, text, title,
};
use gobsmack_ui::{Node, Tone, Ui};

use super::interlude::Vote;
use super::way_card::{status, voters};
use crate::camera::Camera;
use crate::content::hat_of;
use crate::effects::{Burst, Effects};
use crate::hud::short_name;
use crate::menu_figure::MenuFigure;
use crate::particle_kinds::TRIUMPH;
use crate::portrait::stage;

/// Seconds between rockets, and for which they are heard.
const ROCKET_INTERVAL: f32 = 0.45;
const HEARD_FOR: f32 = 5.0;

pub struct Fireworks(Effects);

impl Fireworks {
    pub fn new(painter: &mut Painter) -> Result<Fireworks> {
        Ok(Fireworks(Effects::new(painter)?))
    }

    pub fn advance(&mut self, time: f32, camera: &mut Camera, ui: &mut Ui) {
        let rocket = (time / ROCKET_INTERVAL) as usize;
        if rocket != ((time - ui.dt) / ROCKET_INTERVAL) as usize {
            let sky = Vec2::new(ui.painter.width(), HEIGHT / 2.0)
                * Vec2::new(rand::random(), rand::random());
            let tint = LIVERIES[rocket % LIVERIES.len()].light;
            self.0.burst(Burst { tint, count: 24, speed: 420.0, ..TRIUMPH }, camera.in_world(sky));
            if time < HEARD_FOR {
                ui.speaker.play(Effect::Burst);
            }
        }
        self.0.advance(ui.dt, camera);
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        self.0.draw(painter, camera);
    }
}

pub fn page<'a>(vote: &Vote) -> Node<'a, u8> {
    let members = &vote.party.members;
    let percent: u8 = if members.len() > 4 { 130 } else { 200 };
    let hero = |(place, Member { standing, .. }): (usize, &Member)| {
        let seat = standing.seat;
        let figure = MenuFigure {
            hat: hat_of(seat, vote.session),
            ..MenuFigure::hero(standing.build.kit, "cheer", seat.index())
        };
        let size = Vec2::new(0.66, 1.05) * f32::from(percent);
        let picture = stage(size, percent, move |painter, ground, time| {
            figure.draw(painter, ground, time + 0.2 * place as f32)
        });
        let label = text(short_name(vote.session, seat))
            .size(15)
            .tone(Tone::Colour(livery(seat).light))
            .elided();
        column([row([label]).centred(), picture])
            .gap(0.0)
            .max_width(size.x)
            .enters(FROM_BELOW, 0.8 + 0.15 * place as f32)
    };
    let crown = stage(Vec2::new(150.0, 150.0), 250, |painter, ground, time| {
        let at = ground + Vec2::Y * (2.0 * (time * 2.0).sin() - 30.0);
        painter.draw_with(
            Art::Small("rays", 50),
            at,
            DrawParams { tint: GOLD, alpha: 0.6, size: 1.0 },
        );
        painter.draw(Art::picture("crown"), at);
        Ok(())
    });
    let mut line: Vec<_> = members.iter().enumerate().map(hero).collect();
    line.insert(line.len().div_ceil(2), crown.enters(FROM_BELOW, 0.4));
    let option = |button: Node<'a, u8>, option| {
        column([row([voters(option, vote)]).centred().min_height(32.0), button]).gap(4.0)
    };
    let options = [
        option(main_button(tr!("ending-stop"), STOP), STOP),
        option(button(tr!("ending-go-on"), GO_ON), GO_ON),
    ];
    let story = board([text(tr!("ending-story")).size(19).centred()]).width(720.0);
    let parts = [
        title(tr!("ending-heading")),
        row([story.enters(FROM_BELOW, 0.2)]).centred(),
        row(options).gap(24.0).centred().align(Align::Right).enters(FROM_BELOW, 1.5),
        spacer(),
        row(line).gap(4.0).centred().align(Align::Right),
        status(vote).margin([0.0, 24.0, 0.0, 0.0]),
    ];
    column(parts).gap(6.0).pad_each([16.0, 20.0, 16.0, 20.0])
}
