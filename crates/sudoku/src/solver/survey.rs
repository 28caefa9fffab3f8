//! Every step that a position offers, and which is easiest to follow.
//!
//! Hints choose from here. Ratings come from the ladder, which has fewer techniques and must not
//! change, since seeds depend on it.

use std::cmp::Reverse;

use arcade_engine::Cancel;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::solver::balance::Side;
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;
use crate::solver::techniques::forty_five::Form;
use crate::solver::techniques::{
    almost_locked, avoidable, bug, cages, chains, colouring, diagonal, finned, fish, forcing,
    forty_five, grouped_chains, leftovers, links, locked, rectangles, singles, subsets, sue_de_coq,
    uniqueness, w_wing, wings,
};

/// The effort of trying digits out, which is a last resort.
pub(crate) const TRIAL: usize = 70;

/// The effort allowed to a search that takes a step however hard.
pub(crate) const ANY: usize = 1000;

/// Every deduction of one technique. There are none where it does not hold.
pub(crate) fn find(technique: Technique, board: &Board) -> Vec<Deduction> {
    use Technique::*;
    if !technique.is_sound_in(&board.geometry) {
        return Vec::new();
    }
    let both = |one: Vec<Deduction>, other| one.into_iter().chain(other).collect();
    let in_both_forms =
        |find: &dyn Fn(Form) -> Vec<Deduction>| both(find(Form::Plain), find(Form::Harder));
    let mut found = match technique {
        LastCell => singles::last_cells(board),
        HiddenSingle => both(singles::hidden_in_boxes(board), singles::hidden_in_lines(board)),
        NakedSingle => singles::naked(board),
        DirectPointing => locked::direct_pointing(board),
        DirectHiddenPair => subsets::direct_hidden(board, 2, technique),
        DirectHiddenTriple => subsets::direct_hidden(board, 3, technique),
        Pointing => locked::pointing(board),
        Claiming => locked::claiming(board),
        NakedPair => subsets::naked(board, 2, technique),
        NakedTriple => subsets::naked(board, 3, technique),
        NakedQuad => subsets::naked(board, 4, technique),
        HiddenPair => subsets::hidden(board, 2, technique),
        HiddenTriple => subsets::hidden(board, 3, technique),
        HiddenQuad => subsets::hidden(board, 4, technique),
        XWing => fish::find(board, 2, technique),
        Swordfish => fish::find(board, 3, technique),
        Jellyfish => fish::find(board, 4, technique),
        FinnedXWing => finned::find(board, 2, technique),
        FinnedSwordfish => finned::find(board, 3, technique),
        FinnedJellyfish => finned::find(board, 4, technique),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | GroupedLinks => {
            links::two(board)
        }
        ThreeLinks => links::three(board),
        SimpleColouring => colouring::find(board),
        XyWing => wings::xy(board),
        XyzWing => wings::xyz(board),
        WWing => w_wing::find(board),
        WxyzWing => wings::large(board, 4, technique),
        LargeWing => wings::large(board, 5, technique),
        UniqueRectangle => both(uniqueness::find(board), rectangles::type_six(board)),
        UniqueLoop => uniqueness::find(board),
        HiddenRectangle => rectangles::hidden(board),
        AvoidableRectangle | IncompleteRectangle => avoidable::find(board, technique),
        Bug => bug::find(board),
        SueDeCoq => sue_de_coq::find(board),
        AlsXz => almost_locked::find(board),
        XChain | XyChain | MixedChain => chains::every(board, technique),
        GroupedChain => grouped_chains::through_groups(board),
        AlsChain => grouped_chains::through_sets(board),
        Nishio => forcing::nishio(board),
        ForcingChains => forcing::cases(board),
        DynamicChains => forcing::dynamic(board),
        CageLastCell => cages::last_cells(board),
        Combinations => cages::combinations(board),
        CageFit => cages::fits(board, cages::ANY_SIZE),
        CageDigit => {
            both(cages::needed_digits(board, cages::ANY_SIZE), cages::forced_digits(board))
        }
        RuleOf45 => in_both_forms(&|form| forty_five::one_cell(board, form)),
        Innies => in_both_forms(&|form| forty_five::several_cells(board, Side::Innies, form)),
        Outies => in_both_forms(&|form| forty_five::several_cells(board, Side::Outies, form)),
        Leftovers => leftovers::find(board),
        DiagonalPointing => diagonal::pointing(board),
        Reveal => Vec::new(),
    };
    found.retain(|deduction| deduction.technique == technique);
    found
}

/// How hard a deduction is to follow, on the scale of a rating's tenths. Where the argument can be
/// of any length, each part of it adds one, so that a short chain comes before a large pattern.
pub(crate) fn effort(deduction: &Deduction) -> usize {
    match deduction.size {
        Some(size) => min_effort(deduction.technique) + size,
        None => deduction.tenths.into(),
    }
}

pub(crate) fn min_effort(technique: Technique) -> usize {
    match technique {
        Technique::XyChain => 46,
        Technique::XChain | Technique::MixedChain => 50,
        Technique::GroupedChain => 52,
        Technique::AlsChain => 56,
        Technique::Nishio | Technique::ForcingChains | Technique::DynamicChains => TRIAL,
        _ => technique.tenths().into(),
    }
}

/// Whether a technique tries digits out.
pub(crate) fn is_trial(technique: Technique) -> bool {
    min_effort(technique) == TRIAL
}

/// The deductions that are easiest to follow among those that are `wanted`, all of one technique.
/// There are none once `cancel` is raised.
pub(crate) fn easiest(
    board: &Board,
    max_effort: usize,
    wanted: impl Fn(&Deduction) -> bool,
    cancel: &Cancel,
) -> Vec<Deduction> {
    let search = |technique| if cancel.is_raised() { Vec::new() } else { find(technique, board) };
    let found = easiest_of(board, search, max_effort, wanted);
    if cancel.is_raised() { Vec::new() } else { found }
}

/// As [`easiest`], with the caller's `search` for each technique that could still be the easiest.
pub(crate) fn easiest_of(
    board: &Board,
    search: impl Fn(Technique) -> Vec<Deduction>,
    max_effort: usize,
    wanted: impl Fn(&Deduction) -> bool,
) -> Vec<Deduction> {
    let mut best = Vec::new();
    let mut least = max_effort + 1;
    for technique in Technique::sound_in(&board.geometry) {
        if min_effort(technique) >= least {
            continue;
        }
        let mut found = search(technique);
        found.retain(&wanted);
        if let Some(lowest) = found.iter().map(effort).min().filter(|&lowest| lowest < least) {
            found.retain(|deduction| effort(deduction) == lowest);
            best = found;
            least = lowest;
        }
    }
    best
}

/// The steps of every technique. Trials, which can remove almost anything, count only where nothing
/// else is left.
pub(crate) fn everything(board: &Board, cancel: &Cancel) -> Vec<Deduction> {
    let search = |are_trials: bool| -> Vec<Deduction> {
        (Technique::all().take_while(|_| !cancel.is_raised()))
            .filter(|&technique| is_trial(technique) == are_trials)
            .flat_map(|technique| find(technique, board))
            .collect()
    };
    let found = search(false);
    if found.is_empty() { search(true) } else { found }
}

/// The deductions, easiest first, without those that prove nothing beyond the easier ones.
pub(crate) fn distinct(board: &Board, mut found: Vec<Deduction>) -> Vec<Deduction> {
    found.sort_by_key(|one| (effort(one), Reverse(one.effect.removed().len())));
    let mut placed = Cells::NONE;
    let mut removed = [Digits::NONE; 81];
    found.retain(|deduction| {
        let mut is_new = false;
        for &Candidate { cell, digit } in deduction.effect.placed() {
            is_new = !placed.contains(cell);
            placed = placed | cell;
            removed[cell.index()] = Digits::ALL;
            for peer in board.geometry.peers(cell).iter() {
                removed[peer.index()] = removed[peer.index()] | digit;
            }
        }
        for &Candidate { cell, digit } in deduction.effect.removed() {
            is_new |= !removed[cell.index()].contains(digit);
            removed[cell.index()] = removed[cell.index()] | digit;
        }
        is_new
    });
    found
}
