//! A battle on the screen: all that Siege and Warren share. Each brings its own [`Setting`].

mod cards;
pub mod coach;
pub mod goblins;
mod happenings;
pub mod heroes;
mod hitboxes;
mod hud;
mod knights;
pub mod lessons;
pub mod lore;
mod markers;
mod panels;
mod pointers;
pub mod props;
mod reactions;
mod results;
mod setting;
pub mod shade;
pub mod things;
pub mod trophies;
mod viewpoint;
pub mod warnings;

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_core::battle::{Field, Game, Goblin};
use gobsmack_motion::Motion;
use gobsmack_motion::battle::{Battlefield, Terrain};
use gobsmack_protocol::battle::{Phase, Standing, Theme, Twist};
use gobsmack_protocol::{ClientMessage, Malformed, Run, Welcome};
use gobsmack_sound::{Effect, Music};

use crate::banner::Banner;
use crate::camera::{Camera, pixels};
use crate::effects::Effects;
use crate::hands::Hands;
use crate::hud::{draw_advice, grouped};
use crate::input::Event;
use crate::ledger::Ledger;
use crate::painter::Painter;
use crate::scene::Scene;
use crate::screen::Kit;
use cards::Cards;
use coach::Coach;
use goblins::Goblins;
use heroes::{Heroes, Knight};
use hud::Hud;
use knights::controls;
use panels::{Panel, Panels};
pub use setting::Setting;
use things::Things;
pub use viewpoint::Viewpoint;

/// Seconds for night to fall, or lift.
const DUSK: f32 = 1.5;
/// A banner makes way for the hero, and can still be read.
const FAINTEST_BANNER: f32 = 0.5;

pub struct BattleScene<S: Setting> {
    pub game: Game<S::Arena>,
    /// The field as of this frame.
    pub field: Field,
    /// Seconds of play. It stops with the game.
    pub time: f32,
    /// From 0 to 1.
    pub darkness: f32,
    pub camera: Camera,
    pub setting: S,
    pub heroes: Heroes,
    pub goblins: Goblins,
    pub things: Things,
    pub effects: Effects,
    /// The run on show.
    run: Run,
    hud: Hud,
    banner: Banner,
    coach: Coach,
    cards: Option<Cards>,
    ledger: Ledger,
}

impl<S: Setting> BattleScene<S> {
    pub fn open(
        welcome: &Welcome,
        ledger: Ledger,
        painter: &mut Painter,
    ) -> Result<Box<dyn Scene>> {
        let game = Game::new(welcome)?;
        Ok(Box::new(BattleScene {
            field: Field::default(),
            time: 0.0,
            darkness: 0.0,
            camera: Camera::default(),
            setting: S::new(&game.stage().arena, painter)?,
            heroes: Heroes::new(S::VIEWPOINT, S::Arena::WEAPONS, painter)?,
            goblins: Goblins::new(&game.stage().breeds, S::VIEWPOINT, painter)?,
            things: Things::new(painter)?,
            effects: Effects::new(painter)?,
            run: Run::default(),
            hud: Hud::default(),
            banner: Banner::default(),
            coach: Coach::new(S::PROMPTS),
            cards: None,
            ledger,
            game,
        }))
    }

    fn own_standing(&self) -> Option<&Standing> {
        self.game.status().player(self.game.own().first()?.seat)
    }

    /// The middle of the boss, if it is among these.
    fn boss_among<'a>(&self, mut goblins: impl Iterator<Item = &'a Goblin>) -> Option<Vec2> {
        let boss = goblins.find(|goblin| goblins::breed(goblin, self.game.stage()).boss)?;
        Some(pixels(boss.hitbox.centre()))
    }

    fn dying_boss(&self) -> Option<Vec2> {
        self.boss_among(self.goblins.corpses().map(|dead| &dead.goblin))
    }

    /// Counts this run toward the player's feats and best score.
    fn keep_career(&mut self, kit: &mut Kit) {
        let Some(own) = self.own_standing().copied() else { return };
        let (career, score) = (&mut *kit.career, self.game.status().score());
        self.ledger.follow(S::MODE, self.game.run(), score, career);
        if !self.game.stage().earnest {
            return;
        }
        career.note_score(S::MODE, score);
        let done = self.ledger.note_feats(&own, career);
        for feat in &done {
            self.banner.announce(
                feat.title.to_uppercase(),
                format!("Unlocked: the {}", lore::reward(feat.reward)),
                Some("icon_feat"),
            );
            kit.speaker.play(Effect::Feat);
        }
        if self.is_over() || !done.is_empty() {
            kit.career.save();
        }
    }

    fn animate(&mut self, knights: Vec<Knight>, passed: f32, kit: &mut Kit) {
        let status = self.game.status();
        let dark = status.theme == Theme::Twist(Twist::Darkness) && status.phase == Phase::Fight;
        self.darkness =
            (self.darkness + if dark { passed } else { -passed } / DUSK).clamp(0.0, 1.0);
        self.time += passed;
        self.heroes.advance(knights, passed);
        let dying = self.dying_boss();
        for dead in self.goblins.advance(&self.field, self.game.stage(), passed) {
            self.show_death(dead, &mut kit.speaker);
        }
        if let Some(at) = dying.filter(|_| self.dying_boss().is_none()) {
            self.show_boss_gone(at);
        }
        S::animate(self, passed, &mut kit.speaker);
        self.effects.advance(passed, &mut self.camera);
        self.hud.advance(&self.game, passed);
        // A bomb that ends a wave has its moment first, and so has a boss's death.
        let held = self.effects.is_blasting() || dying.is_some();
        self.banner.advance(if held { 0.0 } else { passed });
        self.celebrate(passed, &mut kit.speaker);
    }

    fn deal_cards(&mut self, passed: f32, kit: &mut Kit) {
        // The cards wait for a wave's last words.
        let offer = self
            .own_standing()
            .and_then(|own| own.offer)
            .filter(|_| !self.is_over() && (self.cards.is_some() || self.banner.is_clear()));
        Cards::follow(&mut self.cards, offer, passed, kit);
    }
}

impl<S: Setting> Scene for BattleScene<S> {
    fn event(&mut self, event: &Event, session: &mut Session, kit: &mut Kit) {
        let picked = self.cards.as_mut().and_then(|cards| cards.event(event, kit));
        if let (Some(card), Some(own)) = (picked, self.game.own().first()) {
            session.send(ClientMessage::Choose(own.seat, card as u8));
        }
    }

    fn advance(
        &mut self,
        session: &mut Session,
        hands: &mut Hands,
        kit: &mut Kit,
    ) -> Result<(), Malformed> {
        if self.is_asking() {
            hands.let_go();
        }
        let passed = if session.is_paused() { 0.0 } else { kit.passed };
        self.hud.legend.clone_from(&hands.legend);
        (self.camera.sway, self.effects.flash.allowed) =
            (kit.settings.shake.share(), kit.settings.flashes);
        self.coach.advance(hands.peek(), passed);
        let cues = self.game.advance(session, |game, own| {
            controls::<S>(game, own, hands.take(), hands, &self.camera)
        })?;
        if std::mem::replace(&mut self.run, self.game.run()) != self.run {
            self.banner = Banner::default();
        }
        self.field = self.game.field_at(session, session.view_time());
        let knights = self.knights(session, hands);
        // A watcher follows the first hero.
        if let Some(followed) = knights.iter().find(|knight| knight.own).or(knights.first()) {
            let (arena, width) = (self.game.stage().arena.bounds(), kit.painter.width());
            let boss = self.boss_among(self.field.goblins.iter()).or(self.dying_boss());
            S::VIEWPOINT.follow(&mut self.camera, followed, boss, arena, width, passed);
            session.look_at(self.camera.sight());
        }
        self.keep_career(kit);
        self.animate(knights, passed, kit);
        cues.into_iter().for_each(|cue| self.react(cue, &mut kit.speaker));
        self.deal_cards(passed, kit);
        Ok(())
    }

    fn is_ready(&self) -> bool {
        self.heroes.knights().next().is_some()
    }

    fn is_asking(&self) -> bool {
        self.cards.is_some()
    }

    fn is_over(&self) -> bool {
        self.game.status().phase == Phase::Over
    }

    fn music(&self) -> Music {
        if self.game.status().boss.is_some() { Music::Boss } else { S::MUSIC }
    }

    fn draw_world(&self, session: &Session, painter: &mut Painter) {
        S::draw(self, session, painter);
    }

    fn draw_hud(&self, session: &Session, painter: &mut Painter) {
        let (Some(own), Some(standing)) = (self.game.own().first(), self.own_standing()) else {
            return;
        };
        let build = hud::ICON_STEP * hud::build_icons(standing.build) as f32;
        let panels = Panels::new(painter.width(), self.game.status().players.len(), build);
        markers::draw(self, &panels, session, painter);
        let hero = own.prediction.hero();
        let chest = self.camera.on_screen(pixels(hero.position()) + reactions::CHEST);
        let sight = hud::Sight { hero, roll: S::roll(hero), standing, panels, chest };
        self.hud.draw(painter, &self.game, &sight, session);
        if let Some(cards) = self.cards.as_ref().filter(|_| !session.is_paused()) {
            cards.draw(painter, standing.build, S::Arena::DECK, self.hud.legend.look);
            hud::draw_own_build(painter, standing.build);
        }
        self.coach
            .advice(&self.game, standing, &self.hud.legend)
            .inspect(|advice| draw_advice(painter, advice));
    }

    fn draw_banner(&self, painter: &mut Painter) {
        let Some(own) = self.heroes.own().filter(|_| self.cards.is_none()) else { return };
        let chest = self.camera.on_screen(own.feet + reactions::CHEST);
        let opacity = Panel::banner(painter.width()).opacity(chest);
        painter.faded(opacity.max(FAINTEST_BANNER), |painter| self.banner.draw(painter));
    }

    fn draw_hitboxes(&self, painter: &mut Painter) {
        hitboxes::draw(painter, &self.game, &self.camera);
    }

    fn take_jolt(&mut self) -> f32 {
        self.camera.take_jolt()
    }

    fn corrections(&self) -> u64 {
        self.game.own().iter().map(|own| own.prediction.corrections()).sum()
    }

    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn draw_results(&self, session: &Session, painter: &mut Painter) {
        results::draw(painter, &self.game, &self.ledger, session);
    }

    fn summary(&self) -> String {
        let status = self.game.status();
        format!("wave {}, score {}", status.wave, grouped(status.score()))
    }
}
