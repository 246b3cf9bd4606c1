"""The tags that a policy gives a meaning to, so that a misspelt one can be noticed."""

from collections.abc import Iterator

from crestline.rules.policies.terms import choices, terrain_terms
from crestline.rules.policies.vocabulary import SightPolicy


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
