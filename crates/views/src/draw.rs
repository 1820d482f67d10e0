//! What each puzzle adds to be shown, and the line of play that it shows.

use serde::Serialize;
use tutor::{Answer, Name, Puzzle};

use crate::comparison::Comparison;
use crate::description::Description;
use crate::page::{self, Player, Plays};
use crate::rules::Statement;
use crate::style::{STRONG, paint, wrap};
use crate::{Lang, say};

/// A puzzle whose plays can be shown.
pub trait Draw: Puzzle {
    /// A whole game.
    type Play;

    /// The best play that opens with these moves, and its score.
    ///
    /// # Errors
    /// A sentence on the first move that the rules forbid.
    fn play(case: &Self::Case, opening: &[u8], lang: Lang) -> Result<(Self::Play, Answer), String>;

    /// The line, drawn for a terminal.
    fn explain(line: &Line<Self>, detail: Detail, look: Look) -> String;

    /// The line's moves, as JSON has them.
    fn moves(play: &Self::Play) -> impl Serialize;

    /// The line, to step through on a page.
    fn player(line: &Line<Self>, lang: Lang) -> Player;

    /// The true best play, and that of a program with these rules.
    fn plays(case: &Self::Case, rules: &Self::Rules, lang: Lang) -> Plays;

    /// The rules, with the board and a sample.
    fn rules_in_words(look: Look) -> Statement;

    /// The words for a suspect, which has one slip.
    fn describe(slips: &[Self::Slip], look: Look) -> Description;

    /// The best play under wrong rules, beside the true one.
    fn compare(rules: &Self::Rules, case: &Self::Case, look: Look) -> Comparison;
}

/// How text is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The reader's language.
    pub lang: Lang,
    /// Whether to do without arrows and other symbols that some consoles draw two columns wide.
    pub ascii: bool,
}

/// How much an explanation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Each meal or turn.
    Turns,
    /// Each fish's move too.
    Moves,
    /// Every branch of the shark's game.
    Tree,
}

/// A game of one case: the user's own moves, if any, and then the best ones.
pub struct Line<P: Draw> {
    pub(crate) case: P::Case,
    pub(crate) play: P::Play,
    pub(crate) score: Answer,
    /// The case's answer.
    pub(crate) best: Answer,
    /// How many of the moves are the user's.
    pub(crate) chosen: usize,
    /// The first of them, counted from 1, after which the best score is out of reach.
    first_loss: Option<usize>,
}

impl<P: Draw> Line<P> {
    /// The best play.
    pub fn best(case: &P::Case) -> Self {
        let Ok((play, score)) = P::play(case, &[], Lang::En) else {
            unreachable!("with no moves, none is forbidden")
        };
        Self { case: *case, play, score, best: score, chosen: 0, first_loss: None }
    }

    /// The line that opens with these moves: the fish eaten, or the pieces picked.
    ///
    /// # Errors
    /// A sentence on the first move that the rules forbid.
    pub fn after(case: &P::Case, opening: &[u8], lang: Lang) -> Result<Self, String> {
        let ((play, score), best) = (P::play(case, opening, lang)?, P::answer(case));
        let loses = |&moves: &usize| {
            P::play(case, &opening[..moves], lang).is_ok_and(|(_, worth)| worth < best)
        };
        let first_loss = (1..=opening.len()).find(loses);
        Ok(Self { case: *case, play, score, best, chosen: opening.len(), first_loss })
    }

    /// What the line is worth.
    pub fn score(&self) -> Answer {
        self.score
    }

    /// What the line is worth, in words.
    pub(crate) fn worth(&self, lang: Lang) -> String {
        let Self { score, best, .. } = self;
        match self.first_loss {
            _ if self.chosen == 0 => {
                say!(lang, "The best play scores {best}.", "최고 점수는 {best}점입니다.")
            }
            None => say!(
                lang,
                "Your line scores {score}, which is the best possible.",
                "고른 진행은 {score}점으로, 최고 점수와 같습니다."
            ),
            Some(number) => say!(
                lang,
                "Your line scores {score} at most, and the best play {best}. \
                 Your move {number} is the first to lose points.",
                "고른 진행은 최대 {score}점이고, 최고 점수는 {best}점입니다. \
                 {number}번째 선택에서 처음으로 손해를 봅니다."
            ),
        }
    }

    /// The first lines of an explanation.
    pub(crate) fn heading(&self, lang: Lang) -> String {
        format!("{}\n{}", paint(STRONG, title(P::NAME, lang)), wrap(&self.worth(lang), 0))
    }

    /// One JSON object, on one line.
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Game<Moves> {
            puzzle: String,
            score: i64,
            moves: Moves,
            #[serde(flatten)]
            opening: Option<Opening>,
        }
        #[derive(Serialize)]
        struct Opening {
            chosen: usize,
            best: i64,
        }

        let opening =
            (self.chosen > 0).then_some(Opening { chosen: self.chosen, best: self.best.0 });
        let (puzzle, moves) = (P::NAME.to_string(), P::moves(&self.play));
        let game = Game { puzzle, score: self.score.0, moves, opening };
        serde_json::to_string(&game).unwrap_or_else(|_| unreachable!("plain structs serialise"))
    }

    /// A player that steps through the line, as a part of a page.
    pub fn html(&self, lang: Lang) -> String {
        let heading = match self.first_loss {
            None => lang.pick("<h3>The best play</h3>", "<h3>최적의 진행</h3>"),
            Some(_) => lang.pick("<h3>Your line</h3>", "<h3>고른 진행</h3>"),
        };
        P::player(self, lang).html(heading, lang)
    }

    /// A self-contained page that steps through the line.
    pub fn page(&self, lang: Lang) -> String {
        let (name, input) = (title(P::NAME, lang), self.case.to_string());
        let player = P::player(self, lang).html(&format!("<h1>{name}</h1>"), lang);
        let heading = lang.pick("Input", "입력");
        let body =
            format!(r#"<main class="solo">{player}<h2>{heading}</h2><pre>{input}</pre></main>"#);
        page::document(&format!("{name}: {}", self.worth(lang)), &body, lang)
    }
}

/// The puzzle's name, as its problem has it.
pub const fn title(name: Name, lang: Lang) -> &'static str {
    match name {
        Name::Shark => lang.pick("Teen Shark", "청소년 상어"),
        Name::Yut => lang.pick("Dice Yut", "주사위 윷놀이"),
    }
}
