"""The tags that a rule set gives a meaning to, so that `check` can mention the others."""

from collections.abc import Iterator

from crestline.rules.movement.settings import MovementRules
from crestline.rules.policies.terms import choices, terrain_terms
from crestline.rules.policies.vocabulary import SightPolicy
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.ruleset import RuleSet


def tags_used(rules: RuleSet) -> frozenset[str]:
    """Every tag of terrain or of a unit that the rule set reads, as it spells them. Compare them when `folded`."""
    tags: list[str] = []
    if rules.has(SightRules):
        policy = rules.section(SightRules)
        tags += [*terrain_tags(policy), *unit_tags(policy)]
    if rules.has(MovementRules):
        movement = rules.section(MovementRules)
        tags += [*movement.climber_tags, *movement.wall_passing_tags]
    return frozenset(tags)


def terrain_tags(policy: SightPolicy) -> Iterator[str]:
    yield from policy.grades
    phrases = [policy.fill_openings_in, *policy.counts_as, *policy.counts_as.values()]
    phrases += [screen.terrain for screen in policy.screen.values()]
    for _, condition in policy.conditions():
        phrases += [condition.terrain, condition.except_terrain, condition.except_stood_on]
    for phrase in filter(None, phrases):
        for choice, term in zip(choices(phrase), terrain_terms(phrase), strict=True):
            words = choice.split()
            yield from words[:-1] if term.kind else words


def unit_tags(policy: SightPolicy) -> Iterator[str]:
    for _, each in policy.conditions():
        for phrase in (each.observer_is, each.observer_is_not, each.target_is, each.target_is_not, each.either_is):
            yield from choices(phrase or "")
