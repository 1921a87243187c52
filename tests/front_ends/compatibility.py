"""Finds the changes between two OpenAPI documents that could break a front-end.

General tools judge this API wrongly both ways: it refuses unknown fields in a request, and its
replies may gain fields and values.
"""

from dataclasses import dataclass
from math import inf

_CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
_PROSE = {"title", "description", "example", "examples", "deprecated", "discriminator"}
_STRUCTURE = {"type", "const", "enum", "default", "properties", "required", "items"}
_UNDERSTOOD = {*_CEILINGS, *_FLOORS, *_PROSE, *_STRUCTURE, "additionalProperties"}


def breaking_changes(old, new):
    """A sentence for each."""
    documents, operations = _Documents(old, new), _operations(new)
    changes = []
    for route, operation in _operations(old).items():
        if route in operations:
            changes += documents.compare_operations(operation, operations[route], route)
        else:
            changes.append(f"{route} is gone")
    return list(dict.fromkeys(changes))


def _operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


@dataclass(frozen=True)
class _Documents:
    old: dict
    new: dict

    def compare_operations(self, old, new, route):
        needed = _credentials(new, self.new)
        if not all(any(way <= held for way in needed) for held in _credentials(old, self.old)):
            yield f"{route} needs other credentials"
        yield from self._parameters(old.get("parameters", []), new.get("parameters", []), route)
        body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not body.get("required"):
            yield f"{route} request is now required"
        yield from self._content(body, new_body, f"{route} request", sent=True)
        for status, reply in old["responses"].items():
            where = f"{route} reply {status}"
            if new_reply := new["responses"].get(status):
                yield from self._content(reply, new_reply, where, sent=False)
                for name in reply.get("headers", {}).keys() - new_reply.get("headers", {}):
                    yield f"{where} header {name} is gone"
            elif status.startswith("2"):
                yield f"{where} is gone"

    def _parameters(self, old, new, route):
        before, after = (
            {f"{route} {p['in']} {p['name']}": p for p in parameters} for parameters in (old, new)
        )
        yield from (f"{where} is gone" for where in before if where not in after)
        for where, parameter in after.items():
            known = before.get(where, {})
            if parameter.get("required") and not known.get("required"):
                yield f"{where} is now required"
            if known:
                yield from self._schemas(known["schema"], parameter["schema"], where, sent=True)

    def _content(self, old, new, where, sent):
        for media_type, content in old.get("content", {}).items():
            if kept := new.get("content", {}).get(media_type):
                yield from self._schemas(content["schema"], kept["schema"], where, sent)
            else:
                yield f"{where} {media_type} is gone"

    def _schemas(self, old, new, where, sent):
        """`sent` is whether the front-end sends the value, rather than reads it."""
        before, after = _choices(old, self.old), _choices(new, self.new)
        if sent and old.get("default") not in (None, new.get("default")):
            yield f"{where} has another default"
        for choice in [] if sent else after:
            if not any(_holds(known, choice) for known in before):
                yield f"{where} may now be {choice.get('type', 'anything')}"
        for choice in before:
            tags = _tags(choice)
            place = where + "".join(f"<{tag}>" for tag in tags.values())
            heirs = [other for other in after if _stands_for(other, choice, sent)]
            if heirs:
                faults = [list(self._choice(choice, heir, place, sent)) for heir in heirs]
                fewest = min(faults, key=len)
                # One heir each, or one game's `pause` would hide the loss of another's.
                after.remove(heirs[faults.index(fewest)])
                yield from fewest
            elif sent and not tags:
                yield f"{place} no longer takes {choice.get('type', 'anything')}"
            elif choice.get("type") != "null":
                yield f"{place} is gone"

    def _choice(self, old, new, where, sent):
        if values := _values(new):
            yield from (
                f"{where} has lost the value {v!r}" for v in _values(old) if v not in values
            )
        yield from (_new_demands if sent else _lost_promises)(old, new, where)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._schemas(field, new["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        for keyword, sign in (("items", "[]"), ("additionalProperties", "{}")):
            parts = [schema.get(keyword, True) for schema in (old, new)]
            if False not in parts and parts != [True, True]:
                before, after = ({} if part is True else part for part in parts)
                yield from self._schemas(before, after, where + sign, sent)


def _new_demands(old, new, where):
    for name in sorted({*new.get("required", ())} - {*old.get("required", ())}):
        yield f"{where}.{name} is now required"
    if _values(new) and not _values(old):
        yield f"{where} now takes only certain values"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{where} now refuses other fields"
    for keyword, value in new.items():
        lower = keyword in _CEILINGS and value < old.get(keyword, inf)
        if lower or (keyword in _FLOORS and value > old.get(keyword, -inf)):
            yield f"{where} has a tighter {keyword}"
        # Any other keyword can only refuse more, so none is let through unread.
        if keyword not in _UNDERSTOOD and value != old.get(keyword):
            yield f"{where} has another {keyword}"


def _lost_promises(old, new, where):
    for name in old.get("required", ()):
        if name in new.get("properties", {}) and name not in new.get("required", ()):
            yield f"{where}.{name} may now be left out"


def _credentials(operation, document):
    """Each way of being let in, as a set of what must be sent."""
    schemes = document["components"].get("securitySchemes", {})
    return [
        {tuple(schemes[name].get(key) for key in ("type", "scheme", "in", "name")) for name in way}
        for way in operation.get("security", document.get("security")) or [{}]
    ]


def _choices(schema, document):
    """The plain schemas of which a value must fit one, with references and unions undone."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _choices(document["components"]["schemas"][name], document)
    keyword = next((key for key in ("anyOf", "oneOf") if key in schema), None)
    if keyword is None:
        return [schema]
    shared = {key: value for key, value in schema.items() if key != keyword}
    return [_merged(shared, c) for branch in schema[keyword] for c in _choices(branch, document)]


def _merged(shared, own):
    return {
        **shared,
        **own,
        "properties": shared.get("properties", {}) | own.get("properties", {}),
        "required": [*shared.get("required", ()), *own.get("required", ())],
    }


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _tags(schema):
    """The fixed fields that tell one command or view from another."""
    return {name: f["const"] for name, f in schema.get("properties", {}).items() if "const" in f}


def _holds(wide, narrow):
    kind = narrow.get("type")
    return wide.get("type") in (None, kind, "number" if kind == "integer" else kind)


def _stands_for(new, old, sent):
    fields = new.get("properties", {})
    tagged = all(tag in _values(fields.get(name, {})) for name, tag in _tags(old).items())
    return tagged and (_holds(new, old) if sent else _holds(old, new))
