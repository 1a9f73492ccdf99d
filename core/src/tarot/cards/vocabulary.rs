//! The words in which cards are written.

use crate::named::named_enum;

named_enum! {
    /// A card's suit. The Major Arcana count as one.
    #[derive(Default)]
    pub enum TarotSuit {
        /// An instant.
        #[default]
        Major = "major",
        /// Wands.
        Wands = "wands",
        /// Cups.
        Cups = "cups",
        /// Swords.
        Swords = "swords",
        /// Pentacles, which are tapped to pay for instants.
        Pentacles = "pentacles",
    }
}

named_enum! {
    /// A property of a field card.
    pub enum TarotKeyword {
        /// Can attack while summoning sick.
        Swift = "swift",
        /// Does not tap to attack.
        Vigilant = "vigilant",
        /// Cannot attack.
        Guard = "guard",
        /// Cannot be blocked.
        Elusive = "elusive",
        /// When blocked, deals the power by which it exceeds its blocker to the defender.
        Piercing = "piercing",
        /// Destroys the card that it fights, at any power.
        Deadly = "deadly",
        /// Heals its controller by its power when it fights or attacks unblocked.
        Draining = "draining",
        /// Cannot be chosen by the opponent's abilities.
        Warded = "warded",
    }
}

named_enum! {
    /// When an ability applies.
    pub enum TarotTrigger {
        /// When the card is placed or cast.
        OnPlay = "on_play",
        /// When the attackers have been declared, if the card is one.
        OnAttack = "on_attack",
        /// When the blockers have been declared, if the card is one.
        OnBlock = "on_block",
        /// When the card is destroyed.
        OnDeath = "on_death",
        /// For as long as the card is on a field.
        OnField = "on_field",
    }
}

named_enum! {
    /// The seats that an op acts on.
    pub enum OpWho {
        /// The ability's controller.
        You = "you",
        /// The other seat.
        Opponent = "opponent",
        /// The controller, and then the other seat.
        Both = "both",
    }
}

named_enum! {
    /// The field cards that an op acts on. All but `this` and `same` leave out the source card.
    pub enum OpTarget {
        /// One that you choose on your field.
        Own = "own",
        /// One that you choose on the opponent's field.
        Enemy = "enemy",
        /// One that you choose on either field.
        Any = "any",
        /// Each on your field.
        AllOwn = "all_own",
        /// Each on the opponent's field.
        AllEnemy = "all_enemy",
        /// Each on both fields, yours first.
        All = "all",
        /// The source card.
        This = "this",
        /// The card last chosen as a target in this ability.
        Same = "same",
    }
}

impl OpTarget {
    pub(crate) fn is_chosen(self) -> bool {
        matches!(self, Self::Own | Self::Enemy | Self::Any)
    }
}

named_enum! {
    /// How long a change to a field card lasts.
    pub enum OpDuration {
        /// Until the end of this turn.
        Turn = "turn",
        /// For as long as the card stays on a field.
        Permanent = "permanent",
    }
}

named_enum! {
    /// A phase that can be skipped.
    pub enum OpPhase {
        /// The draw of one card at the start of a turn.
        Draw = "draw",
        /// Combat.
        Combat = "combat",
    }
}

named_enum! {
    /// What an op does.
    pub enum OpVerb {
        /// Takes life, after the shield has absorbed what it can.
        Damage = "damage",
        /// Adds life.
        Heal = "heal",
        /// Adds to your shield.
        Shield = "shield",
        /// Both lives become their mean, rounded up.
        BalanceLife = "balance_life",
        /// Draws cards.
        Draw = "draw",
        /// You draw more in your next draw phase.
        DelayedDraw = "delayed_draw",
        /// The seat chooses and discards cards.
        Discard = "discard",
        /// Discards cards at random.
        DiscardRandom = "discard_random",
        /// You may discard cards, and then draw as many.
        DiscardAndRedraw = "discard_and_redraw",
        /// Shuffles the hand into the deck, and draws as many.
        HandRefresh = "hand_refresh",
        /// Reveals the cards now in a hand.
        RevealHand = "reveal_hand",
        /// Reveals the opponent's hand; you choose a card of it to discard.
        Seize = "seize",
        /// You look at your top cards, and may put any under the deck.
        Scry = "scry",
        /// You look at your top cards and take one; the rest go under the deck.
        Dig = "dig",
        /// The topmost card of a suit in your deck goes to your hand, revealed.
        Search = "search",
        /// Shuffles a deck.
        ShuffleDeck = "shuffle_deck",
        /// Top cards of a deck go to the graveyard.
        Mill = "mill",
        /// You choose a minor in your graveyard for your hand.
        Recover = "recover",
        /// You choose a minor in your graveyard for your field.
        Revive = "revive",
        /// A whole graveyard goes to exile.
        ExileGraveyard = "exile_graveyard",
        /// Field cards go to the graveyard.
        Destroy = "destroy",
        /// Field cards go to exile.
        Exile = "exile",
        /// Field cards go to their owners' hands.
        ReturnToHand = "return_to_hand",
        /// The seat chooses a card of its own field, and destroys it.
        Sacrifice = "sacrifice",
        /// An enemy card moves to your field.
        StealControl = "steal_control",
        /// Changes the power of field cards.
        AddPower = "add_power",
        /// Gives field cards a keyword.
        Grant = "grant",
        /// Taps field cards.
        Tap = "tap",
        /// Untaps field cards.
        Untap = "untap",
        /// Taps field cards, and they miss their next untap.
        Freeze = "freeze",
        /// Adds to your placements this turn.
        ExtraPlay = "extra_play",
        /// The seat's next draw or combat phase is skipped.
        SkipPhase = "skip_phase",
        /// This turn's fights do not happen.
        PreventCombat = "prevent_combat",
        /// You take another turn when yours next ends.
        ExtraTurn = "extra_turn",
        /// The source card mimics an enemy card.
        MimicOpponent = "mimic_opponent",
        /// The source card mimics another of yours.
        MimicSelf = "mimic_self",
        /// The source card mimics a Swords card on either field.
        MimicSword = "mimic_sword",
        /// Heals you in your untap.
        HealPerTurn = "heal_per_turn",
        /// Damages the opponent in your untap.
        DamagePerTurn = "damage_per_turn",
        /// Changes the power of the other cards of a field.
        AuraPower = "aura_power",
        /// Your instants cost less.
        Discount = "discount",
    }
}

impl OpVerb {
    pub(crate) fn is_continuous(self) -> bool {
        matches!(self, Self::HealPerTurn | Self::DamagePerTurn | Self::AuraPower | Self::Discount)
    }

    pub(crate) fn is_mimic(self) -> bool {
        matches!(self, Self::MimicOpponent | Self::MimicSelf | Self::MimicSword)
    }

    /// Whether its choice may be declined.
    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Self::Scry | Self::DiscardAndRedraw)
    }

    /// The fields that an op with this verb must have, and those that it may have.
    pub(super) fn fields(self) -> (&'static [&'static str], &'static [&'static str]) {
        use OpVerb::*;
        const FILTERS: &[&str] = &["suit", "minPower", "maxPower"];
        match self {
            Damage | Heal => (&["who", "amount"], &["per"]),
            Draw | Discard | DiscardRandom | Mill => (&["who", "amount"], &[]),
            Shield | DelayedDraw | DiscardAndRedraw | Scry | Dig | ExtraPlay | HealPerTurn | DamagePerTurn
            | Discount => (&["amount"], &[]),
            HandRefresh | RevealHand | ShuffleDeck | ExileGraveyard | Sacrifice => (&["who"], &[]),
            BalanceLife | Seize | Recover | Revive | PreventCombat | ExtraTurn | MimicOpponent | MimicSelf
            | MimicSword => (&[], &[]),
            Search => (&["suit"], &[]),
            Destroy | Exile | ReturnToHand | StealControl | Tap | Untap | Freeze => (&["target"], FILTERS),
            AddPower => (&["target", "amount", "duration"], FILTERS),
            Grant => (&["target", "keyword", "duration"], FILTERS),
            SkipPhase => (&["who", "phase"], &[]),
            AuraPower => (&["target", "amount"], &["suit"]),
        }
    }
}
