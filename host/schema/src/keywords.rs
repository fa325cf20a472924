//! Finds the keywords in a schema that nothing would act on.

use serde_json::Value;

/// Those of JSON Schema whose value is a schema, or a list of them.
const NESTING: &str = "additionalItems additionalProperties allOf anyOf contains contentSchema else \
    if items not oneOf prefixItems propertyNames then unevaluatedItems unevaluatedProperties";
/// Those whose value has a schema under each of its keys.
const NAMING: &str = "$defs definitions dependentSchemas patternProperties properties";
/// The rest, and ours.
const PLAIN: &str = "$anchor $comment $dynamicAnchor $dynamicRef $id $ref $schema const \
    contentEncoding contentMediaType default dependencies dependentRequired deprecated description \
    discriminator enum examples exclusiveMaximum exclusiveMinimum format maxContains maxItems \
    maxLength maxProperties maximum minContains minItems minLength minProperties minimum multipleOf \
    nullable pattern readOnly required title type uniqueItems writeOnly \
    x-aliases x-main x-person x-replaces-main";

/// A key that is no keyword.
pub struct Misspelling<'a> {
    /// The argument or definition that it is in, if any.
    pub place: Option<&'a str>,
    /// As it is written.
    pub key: &'a str,
}

/// Every keyword.
pub fn keywords() -> Vec<&'static str> {
    [NESTING, NAMING, PLAIN].iter().flat_map(|list| list.split(' ')).collect()
}

/// JSON that has been parsed is shallow enough to recurse into.
pub(crate) fn collect<'a>(
    schema: &'a Value,
    place: Option<&'a str>,
    found: &mut Vec<Misspelling<'a>>,
) {
    if let Some(schemas) = schema.as_array() {
        return schemas.iter().for_each(|schema| collect(schema, place, found));
    }
    for (key, value) in schema.as_object().into_iter().flatten() {
        let is_in = |list: &str| list.split(' ').any(|keyword| keyword == key);
        // Anyone may add a key with `x-`, so only one that is nearly ours counts.
        let is_near = |ours| strsim::damerau_levenshtein(key, ours) <= 2;
        let is_extension = key.starts_with("x-") && !PLAIN.split(' ').any(is_near);
        if is_in(NESTING) {
            collect(value, place, found);
        } else if is_in(NAMING) {
            let named = value.as_object().into_iter().flatten();
            named.for_each(|(name, schema)| collect(schema, Some(name), found));
        } else if !is_in(PLAIN) && !is_extension {
            found.push(Misspelling { place, key });
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_key_in_a_keywords_place_is_a_misspelling() {
        let count = json!({ "minimun": 1, "x-mian": true, "x-vendor": 1, "default": { "any": 1 } });
        let list = json!({ "items": { "anyOf": [{ "maxLenght": 1 }] } });
        let schema = json!({ "properties": { "count": count, "list": list }, "requried": [] });
        let mut found = Vec::new();
        collect(&schema, None, &mut found);
        let found = Vec::from_iter(found.iter().map(|it| (it.place.unwrap_or_default(), it.key)));
        assert_eq!(
            found,
            [("count", "minimun"), ("count", "x-mian"), ("list", "maxLenght"), ("", "requried")]
        );
    }
}
