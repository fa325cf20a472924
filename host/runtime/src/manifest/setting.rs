//! A value that a plugin takes from the user.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};

/// A setting, as a manifest declares it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Declaration")]
pub struct Setting {
    /// What it changes.
    pub description: String,
    /// What its values must be.
    #[serde(rename = "type")]
    pub kind: SettingType,
    /// Without a default, the plugin gets the setting only if the user sets it.
    pub default: Option<Value>,
    /// Whether calls fail until the user sets it.
    pub required: bool,
    /// Whether its value is kept from terminals, logs and results.
    pub secret: bool,
    /// If there are any, its value must be one of them.
    pub choices: Vec<String>,
}

/// The types that a setting may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SettingType {
    /// Text.
    String,
    /// A whole number.
    Integer,
    /// Any finite number.
    Number,
    /// `true` or `false`.
    #[serde(alias = "bool")]
    Boolean,
    /// A list of any of these. If the default has items of one type, all items must have it.
    List,
}

/// A value of the user's that the plugin does not take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WrongSetting {
    /// The key that the user wrote, by which to find its line.
    pub key: String,
    pub(super) message: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a description and a default")]
struct Declaration {
    #[serde(default, deserialize_with = "super::one_line")]
    description: String,
    r#type: Option<SettingType>,
    default: Option<toml::Value>,
    #[serde(default)]
    required: bool,
    #[serde(default)]
    secret: bool,
    #[serde(default, deserialize_with = "super::lines")]
    choices: Vec<String>,
}

impl Setting {
    /// Converts `value` for the plugin, or says what it must be.
    pub(super) fn accept(&self, value: &toml::Value) -> Result<Value, String> {
        let kind = self.kind;
        let value = to_json(value).filter(|value| kind.admits(value));
        let value = value.ok_or_else(|| format!("must be {kind}"))?;
        match (self.item_type(), value.as_array()) {
            (Some(kind), Some(items)) if !items.iter().all(|item| kind.admits(item)) => {
                Err(format!("must be a list in which each item is {kind}"))
            }
            _ if !self.offers(&value) => Err(format!("must be one of {:?}", self.choices)),
            _ => Ok(value),
        }
    }

    fn offers(&self, value: &Value) -> bool {
        self.choices.is_empty() || self.choices.iter().any(|choice| value == choice)
    }

    fn item_type(&self) -> Option<SettingType> {
        let items = self.default.as_ref()?.as_array()?;
        SettingType::of(items.first()?).filter(|kind| items.iter().all(|item| kind.admits(item)))
    }
}

impl TryFrom<Declaration> for Setting {
    type Error = String;

    fn try_from(declaration: Declaration) -> Result<Self, String> {
        let Declaration { description, r#type, default, required, secret, choices } = declaration;
        let default = default.map(|value| {
            to_json(&value).ok_or("a default must be a string, a number, a boolean or a list")
        });
        let default = default.transpose()?;
        let kind = r#type.or_else(|| SettingType::of(default.as_ref()?));
        let is_text = secret || !choices.is_empty();
        let kind = kind.or((is_text || required).then_some(SettingType::String));
        let kind = kind.ok_or("a setting needs a `default` or a `type`")?;
        let setting = Self { description, kind, default, required, secret, choices };
        Err(match &setting.default {
            _ if is_text && kind != SettingType::String => {
                "a secret setting, or one with choices, must be a string".to_owned()
            }
            Some(_) if required || secret => {
                "a required or secret setting cannot have a default".to_owned()
            }
            Some(it) if !kind.admits(it) => format!("the default must be {kind}, as the type says"),
            Some(it) if !setting.offers(it) => "the default must be one of the choices".to_owned(),
            _ => return Ok(setting),
        })
    }
}

impl SettingType {
    fn of(value: &Value) -> Option<Self> {
        let narrowest_first =
            [Self::String, Self::Integer, Self::Number, Self::Boolean, Self::List];
        narrowest_first.into_iter().find(|kind| kind.admits(value))
    }

    fn admits(self, value: &Value) -> bool {
        match self {
            Self::String => value.is_string(),
            Self::Integer => value.is_i64(),
            Self::Number => value.is_number(),
            Self::Boolean => value.is_boolean(),
            Self::List => value.is_array(),
        }
    }
}

impl fmt::Display for SettingType {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::String => "a string in quotes",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::Boolean => "true or false",
            Self::List => "a list in square brackets",
        })
    }
}

fn to_json(value: &toml::Value) -> Option<Value> {
    match value {
        toml::Value::String(text) => Some(text.as_str().into()),
        toml::Value::Integer(number) => Some((*number).into()),
        toml::Value::Float(number) => Number::from_f64(*number).map(Value::Number),
        toml::Value::Boolean(truth) => Some((*truth).into()),
        toml::Value::Array(items) => items.iter().map(to_json).collect(),
        toml::Value::Datetime(_) | toml::Value::Table(_) => None,
    }
}
