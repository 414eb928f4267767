//! Which controls a player has yet to try.

use gobsmack_gameplay::Buttons;

/// Each prompt is shown until it has been tried, or for this many seconds.
const PROMPT_TIMEOUT: f32 = 7.0;

/// Buttons to try, and a function that words the prompt, given the names of their keys.
pub type Prompt = (Buttons, fn(String) -> String);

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
        if self.shown_for > PROMPT_TIMEOUT {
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
        let prompts: [Prompt; 2] = [(Buttons::UP, |keys| keys), (Buttons::GUN, |keys| keys)];
        let next = |coach: &Coach| coach.next_prompt(&prompts).map(|(buttons, _)| buttons);
        let mut coach = Coach::default();
        assert_eq!(next(&coach), Some(Buttons::UP));
        coach.advance(&prompts, Buttons::UP, 0.0);
        assert_eq!(next(&coach), Some(Buttons::GUN));
        coach.advance(&prompts, Buttons::empty(), PROMPT_TIMEOUT + 1.0);
        assert_eq!(next(&coach), None);
    }
}
