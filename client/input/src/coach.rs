//! Which controls a player has yet to try.

use gobsmack_gameplay::Buttons;

/// Each prompt is shown until it has been tried, or for this many seconds.
const PATIENCE: f32 = 7.0;

/// Buttons, and the words that follow their keys.
pub type Prompt = (Buttons, &'static str);

#[derive(Clone, Copy, Default)]
pub struct Coach {
    learnt: Buttons,
    shown_for: f32,
}

impl Coach {
    pub fn advance(&mut self, prompts: &[Prompt], held: Buttons, dt: f32) {
        let Some((buttons, _)) = self.next_prompt(prompts) else { return };
        self.shown_for += dt;
        self.learnt |= held;
        if self.shown_for > PATIENCE {
            self.learnt |= buttons;
        }
        if self.learnt.intersects(buttons) {
            self.shown_for = 0.0;
        }
    }

    pub fn next_prompt(&self, prompts: &[Prompt]) -> Option<Prompt> {
        prompts.iter().copied().find(|(buttons, _)| !self.learnt.intersects(*buttons))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_gives_way_to_the_next_once_it_is_followed_or_has_been_ignored() {
        let prompts = [(Buttons::UP, "to jump"), (Buttons::GUN, "to shoot")];
        let mut coach = Coach::default();
        assert_eq!(coach.next_prompt(&prompts), Some(prompts[0]));
        coach.advance(&prompts, Buttons::UP, 0.0);
        assert_eq!(coach.next_prompt(&prompts), Some(prompts[1]));
        coach.advance(&prompts, Buttons::empty(), PATIENCE + 1.0);
        assert_eq!(coach.next_prompt(&prompts), None);
    }
}
