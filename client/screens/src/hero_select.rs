//! Choosing a hero and their look, from Solo and from the lobby.

mod banner;
mod scroll;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::content::{Content, locked_by};
use gobsmack_game::couch::tag;
use gobsmack_game::hero_show::perform;
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::{kit_in, turn_hat};
use gobsmack_game::wording::mode_name;
use gobsmack_gameplay::cards::Kit;
use gobsmack_input::Event;
use gobsmack_input::commands::SELECT;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_render::{Align, Art, DrawParams, Zoom};
use gobsmack_sound::Effect;
use gobsmack_storage::{Career, Feat, Reward};
use gobsmack_ui::widgets::{
    column, hint, icon, row, setting_row, spacer, stepper, strip, text, title,
};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::page::{back_button, backdrop};
use crate::{Connector, Route, Screen, User, guests};

/// The room that a hero's show takes at its own size.
const SHOW: Vec2 = Vec2::new(290.0, 112.0);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Hero(Kit),
    Look,
    Back,
}

/// Why a hero cannot be chosen.
#[derive(Clone, Copy)]
enum Bar {
    Locked(&'static Feat),
    NotIn(Mode),
}

impl Bar {
    fn of(kit: Kit, mode: Mode, career: &Career) -> Option<Bar> {
        match mode_info(mode).kits.contains(&kit) {
            true => career.feats.lock(Reward::Kit(kit)).map(Bar::Locked),
            false => Some(Bar::NotIn(mode)),
        }
    }

    fn words(self) -> String {
        match self {
            Bar::Locked(feat) => locked_by(feat),
            Bar::NotIn(mode) => tr!("heroes-not-in", mode = mode_name(mode)),
        }
    }
}

pub struct HeroSelect {
    mode: Mode,
    /// The hero on show, and the age of the view when they came on.
    shown: (Kit, f32),
    view: View<Choice>,
}

impl HeroSelect {
    pub fn new(mode: Mode, career: &Career) -> HeroSelect {
        let kit = kit_in(mode, career.kit);
        let mut view = View::default();
        view.set_focus(Choice::Hero(kit));
        HeroSelect { mode, shown: (kit, 0.0), view }
    }

    /// Says whether an event closes the page.
    pub fn is_closed_by(&mut self, event: &Event, ui: &mut Ui, user: &mut User) -> bool {
        if guests::event(event, self.mode, ui, user) {
            return false;
        }
        let Some((choice, change)) = self.view.change_or(Choice::Back, event, ui) else {
            return false;
        };
        match choice {
            Choice::Hero(kit) if Bar::of(kit, self.mode, &user.career).is_none() => {
                user.career.kit = kit;
                return true;
            }
            Choice::Hero(_) => ui.speaker.play(Effect::Block),
            Choice::Look => turn_hat(&mut user.career, change.step()),
            Choice::Back => return true,
        }
        false
    }

    /// `party` has each player's hero and name.
    pub fn draw(&mut self, ui: &mut Ui, user: &User, party: &[(Kit, String)]) -> Result<()> {
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("heroes-heading.title"));
        if let Some(&Choice::Hero(kit)) = self.view.focus()
            && kit != self.shown.0
        {
            self.shown = (kit, self.view.age());
        }
        let (career, kit) = (&*user.career, self.shown.0);
        let glyphs = ui.devices.glyphs();
        let stage = column([title(tr!("heroes-heading")), self.stage(career).grow()]).gap(0.0);
        // An expedition starts with Siege's keys.
        let keys = if self.mode == Mode::Expedition { Mode::Siege } else { self.mode };
        let scroll = scroll::scroll(kit, &user.button_labels(keys, glyphs));
        let top = row([stage.share(1.45), scroll.share(1.0)]).gap(20.0).stretch().pad(10.0, 0.0);
        let banners = Kit::ALL.map(|kit| {
            let players =
                party.iter().filter(|(chosen, _)| *chosen == kit).map(|(_, name)| &**name);
            let bar = Bar::of(kit, self.mode, career);
            banner::banner(
                kit,
                self.mode,
                bar,
                players.collect(),
                self.view.focus() == Some(&Choice::Hero(kit)),
                career,
            )
        });
        let look = setting_row(tr!("setup-look"), stepper(career.hat().name()), Choice::Look);
        let footer = row([
            back_button(Choice::Back, glyphs),
            strip([look]).pad(0.0, 0.0),
            spacer(),
            strip([hint(SELECT.label(glyphs).unwrap_or_default(), tr!("heroes-choose"))]),
        ]);
        let lower = banner::wall([row(banners).gap(12.0).stretch(), footer.gap(20.0)]);
        self.view.draw(ui, column([top.grow(), lower]).gap(6.0).pad_each([0.0, 12.0, 0.0, 0.0]));
        Ok(())
    }

    /// The hero, as large as there is room for, and what bars them.
    fn stage<'a>(&self, career: &Career) -> Node<'a, Choice> {
        let (kit, since) = (self.shown.0, self.view.age() - self.shown.1);
        let (colour, _) = banner::colours(kit);
        let figure = banner::figure_of(kit, self.mode, career.look);
        let bar = Bar::of(kit, self.mode, career).map(|bar| {
            strip([icon("icon_lock", 44, 30.0), text(bar.words()).size(15).tone(Tone::Accent)])
        });
        column([row(bar).centred()]).justify(Align::Left).min_height(200.0).drawing(
            move |painter, place| {
                // In steps, since each size is a baking of its own.
                let zoom = (place.area.size() / SHOW).min_element().min(2.5);
                let zoom = Zoom::percent((zoom * 4.0) as u8 * 25);
                let ground = (place.area.at(0.5, 1.0) + Vec2::Y * 9.0) / zoom.factor;
                painter.zoomed(zoom, |painter| {
                    let rays = DrawParams { size: 1.5, alpha: 0.35, tint: colour.lit() };
                    painter.draw_with(Art::Small("rays", 60), ground - Vec2::Y * 44.0, rays);
                    perform(figure, painter, ground, since)
                })
            },
        )
    }
}

impl Screen for HeroSelect {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        self.is_closed_by(event, ui, user).then_some(Route::SoloSetup)
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        guests::drop_unplugged(&mut user.couch, &ui.devices);
        let players = user.couch.local_players().iter().map(|player| {
            let name =
                if user.couch.is_shared() { tag(player.local_index) } else { tr!("play-you") };
            (kit_in(self.mode, player.outfit(&user.career).kit), name)
        });
        let party: Vec<_> = players.collect();
        self.draw(ui, user, &party)
    }
}
