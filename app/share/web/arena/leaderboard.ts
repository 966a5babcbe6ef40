import { button, element } from "../dom";
import type { Entrant, Results } from "../held";
import { figure, joined, printable, say } from "../text";
import { type Standing, matchNumber, nameOf, standingsOf } from "./standings";

/** A larger table is slow to lay out, and cannot be read. */
const mostInMap = 60;

export function leaderboard(results: Results, handles: Record<string, string>): HTMLElement[] {
  if (results.entrants.length === 0) return [element("p", "muted", say("noEntrants"))];
  const table = standingsOf(results);
  const rivals = table.length - 1;
  const isProvisional = table.some(({ entrant }) => entrant.played < rivals);
  const row = (rank: string, entrant: Entrant, score: string, detail: string): HTMLElement =>
    element(
      "li",
      "",
      element("span", "muted", rank),
      element("bdi", "name", nameOf(entrant)),
      element("b", "", score),
      element("small", "muted name", joined(detail, printable(handles[entrant.owner] ?? ""))),
    );
  const ranked = table.map(({ rank, entrant }) => {
    const { score, played, faults } = entrant;
    const detail = joined(faults > 0 ? say("faults", faults) : "", played < rivals ? say("played", played, rivals) : "");
    return row(figure(rank), entrant, figure(isProvisional ? score / Math.max(played, 1) : score), detail);
  });
  const excluded = results.entrants.filter((one) => one.isExcluded).map((one) => row("", one, "", say("excluded")));
  return [
    element("p", "warning", isProvisional ? say("provisional") : ""),
    element("ol", "leaders", ...ranked, ...excluded),
  ];
}

export function heatMap(results: Results, chosen: (match: number) => void): HTMLElement[] {
  const all = standingsOf(results);
  const table = all.slice(0, mostInMap);
  const scoreOf = (own: Standing, other: Standing): number | undefined =>
    own === other
      ? undefined
      : results.outcomes[matchNumber(own.number, other.number)]?.[own.number < other.number ? 0 : 1];
  const scores = table.flatMap((own) => table.flatMap((other) => scoreOf(own, other) ?? []));
  const [least, most] = [Math.min(...scores), Math.max(...scores)];

  const square = (own: Standing, other: Standing): HTMLElement => {
    const score = scoreOf(own, other);
    if (score === undefined) return element("td", "", "·");
    const heat = most === least ? 0.5 : (score - least) / (most - least);
    const made = button(figure(score), heat > 0.55 ? "hot" : "", () => {
      chosen(matchNumber(own.number, other.number));
    });
    made.style.setProperty("--heat", `${String(heat * 100)}%`);
    const both = `${figure(score)} : ${figure(scoreOf(other, own) ?? 0)}`;
    made.title = made.ariaLabel = `${nameOf(own.entrant)} ${both} ${nameOf(other.entrant)}`;
    return element("td", "", made);
  };
  const heads = table.map(({ entrant }) => element("th", "", element("div", "name", nameOf(entrant))));
  const rows = table.map((own) =>
    element("tr", "", element("th", "name", nameOf(own.entrant)), ...table.map((other) => square(own, other))),
  );
  const map = element("table", "", element("thead", "", element("tr", "", element("td"), ...heads)));
  map.append(element("tbody", "", ...rows));
  return [
    element("div", "scroll", map),
    element("p", "muted", say("heatHelp"), all.length > mostInMap ? ` ${say("heatTop", mostInMap)}` : ""),
  ];
}
