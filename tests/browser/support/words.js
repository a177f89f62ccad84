// Each language's messages as patterns, so that one test can drive the page in all of them.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { parse } from "@fluent/syntax";

export const TRANSLATIONS = readdirSync("content").filter((name) => existsSync(`content/${name}/messages.ftl`));

const escape = (text) => String(text).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** An argument that is not given matches anything. */
export function words(tag, content = "content") {
  const folder = tag === "en" ? "" : `${tag}/`;
  const entries = parse(readFileSync(`${content}/${folder}messages.ftl`, "utf8")).body.filter(({ type }) => type === "Message");
  const messages = new Map(entries.map(({ id, value }) => [id.name, value]));

  function source(node, given) {
    switch (node.type) {
      case "Pattern":
        return node.elements.map((element) => source(element, given)).join("");
      case "Placeable":
        return source(node.expression, given);
      case "MessageReference":
        return source(messages.get(node.id.name), given);
      case "VariableReference":
        return node.id.name in given ? escape(given[node.id.name]) : ".*?";
      case "SelectExpression": {
        const chosen = node.variants.filter(({ key }) => (key.name ?? key.value) === given[node.selector.id.name]);
        return `(?:${(chosen.length ? chosen : node.variants).map(({ value }) => source(value, given)).join("|")})`;
      }
      default:
        // A link shows only its words.
        return escape(node.value.replace(/\[|\]\([\w-]+\)/g, ""));
    }
  }
  const has = (id, given = {}) => new RegExp(source(messages.get(id), given));
  const is = (id, given) => new RegExp(`^${has(id, given).source}$`);
  /** For a message with no arguments. */
  const text = (id) => messages.get(id).elements[0].value;
  return { tag, folder, has, is, text };
}
