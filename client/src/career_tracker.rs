//! Counts a run toward the player's career, and remembers what they had before it.

use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Board, MAX_OWN_SEATS, Mode, Run};
use gobsmack_storage::{Career, Feat, Feats};

use crate::battle::coach::Coach;

/// Each scene of a session hands it to the next, so it outlives a reconnect.
#[derive(Clone, Default)]
pub struct CareerTracker {
    run: Option<(Mode, Run)>,
    /// The team's, when last seen.
    score: u32,
    /// The career as it was before this run.
    before: Career,
    /// The board that the run is on, once the player counts in it.
    board: Option<Board>,
    pub feats: Feats,
    /// The last feat done in this run.
    pub just_done: Option<&'static Feat>,
    /// What each place on the couch has been taught, in this run or an earlier one.
    pub coaches: [Coach; MAX_OWN_SEATS],
}

impl CareerTracker {
    /// Starts afresh with each run.
    pub fn follow(
        &mut self,
        mode: Mode,
        run: Run,
        board: Option<Board>,
        score: u32,
        career: &Career,
    ) {
        // A reconnect can land in a new room, whose run has the same number but not the same score.
        if self.run != Some((mode, run)) || score < self.score {
            *self = CareerTracker {
                run: Some((mode, run)),
                before: career.clone(),
                feats: career.feats.clone(),
                coaches: self.coaches,
                ..CareerTracker::default()
            };
        }
        self.score = score;
        self.board = board.or(self.board);
    }

    /// Call if the run counts.
    pub fn note_score(&self, career: &mut Career) {
        if let Some(board) = self.board {
            career.note_score(board, self.score);
        }
    }

    /// The player's best on the run's board, before this run. One who only watched has none.
    pub fn best(&self) -> Option<u32> {
        self.board.map(|board| self.before.best_on(board))
    }

    /// Returns the feats that have just been done.
    pub fn note_feats(&mut self, own: &Standing, career: &mut Career) -> Vec<&'static Feat> {
        let done = career.feats.note(own);
        self.just_done = done.last().copied().or(self.just_done);
        if self.feats != career.feats {
            self.feats = career.feats.clone();
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::battle::Build;
    use gobsmack_gameplay::{Buttons, Seat};
    use gobsmack_protocol::Difficulty;
    use gobsmack_storage::FEATS;

    use super::*;

    fn after_three_waves() -> Standing {
        Standing {
            seat: Seat::try_from(0).unwrap(),
            life: 1,
            away: false,
            aside: false,
            safe: false,
            rescue: 0,
            combo: 0,
            best_combo: 0,
            revives: 0,
            waves: 3,
            build: Build::default(),
            score: 500,
            kills_by: Default::default(),
            power: None,
            offer: None,
        }
    }

    fn board(mode: Mode) -> Board {
        Board { mode, difficulty: Difficulty::Normal, party: 1 }
    }

    /// Halfway through a run that has beaten a best of 100 and done a feat.
    fn under_way() -> (CareerTracker, Career) {
        let mut career_tracker = CareerTracker::default();
        let mut career = Career::default();
        career.note_score(board(Mode::Siege), 100);
        career_tracker.follow(Mode::Siege, Run(0), Some(board(Mode::Siege)), 500, &career);
        career_tracker.note_score(&mut career);
        let done = career_tracker.note_feats(&after_three_waves(), &mut career);
        assert_eq!(done.len(), 1);
        (career_tracker, career)
    }

    #[test]
    fn a_run_that_goes_on_keeps_the_earlier_best_and_the_feat_just_done() {
        let (mut career_tracker, mut career) = under_way();
        career_tracker.follow(Mode::Siege, Run(0), Some(board(Mode::Siege)), 600, &career);
        career_tracker.note_feats(&after_three_waves(), &mut career);
        assert_eq!(career_tracker.best(), Some(100));
        assert_eq!(career_tracker.just_done.map(|feat| feat.title), Some(FEATS[0].title));
        assert!(career_tracker.feats.is_done(&FEATS[0]));
    }

    #[test]
    fn a_run_is_compared_only_with_those_of_its_difficulty_and_party_size() {
        let alone = board(Mode::Siege);
        for other in [Board { party: 2, ..alone }, Board { difficulty: Difficulty::Hard, ..alone }]
        {
            let (mut career_tracker, mut career) = under_way();
            career_tracker.follow(Mode::Siege, Run(1), None, 0, &career);
            assert_eq!(career_tracker.best(), None);
            career_tracker.follow(Mode::Siege, Run(1), Some(other), 9000, &career);
            career_tracker.note_score(&mut career);
            assert_eq!(career_tracker.best(), Some(0));
            assert_eq!([alone, other].map(|board| career.best_on(board)), [500, 9000]);
        }
    }

    #[test]
    fn a_prompt_that_has_been_followed_is_not_given_again_in_a_new_room() {
        let prompts = [(Buttons::UP, "to jump"), (Buttons::GUN, "to shoot")];
        let (mut career_tracker, career) = under_way();
        career_tracker.coaches[1].advance(&prompts, Buttons::UP, 0.0);
        career_tracker.follow(Mode::Siege, Run(0), Some(board(Mode::Siege)), 0, &career);
        assert_eq!(
            [0, 1].map(|place| career_tracker.coaches[place].lesson(&prompts)),
            prompts.map(Some)
        );
    }

    #[test]
    fn another_run_room_or_mode_starts_afresh() {
        for (mode, run, score, best) in
            [(Mode::Siege, 1, 500, 500), (Mode::Siege, 0, 0, 500), (Mode::Warren, 0, 500, 0)]
        {
            let (mut career_tracker, career) = under_way();
            career_tracker.follow(mode, Run(run), Some(board(mode)), score, &career);
            assert!(
                career_tracker.best() == Some(best) && career_tracker.just_done.is_none(),
                "{mode:?} {run} {score}"
            );
        }
    }
}
