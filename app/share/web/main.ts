import { ChallengePage } from "./arena/page";
import { element } from "./dom";
import { Follower } from "./follower";
import { held } from "./held";
import { say } from "./text";
import { WorldPage } from "./world/page";

const page = held.world ? new WorldPage(held.world) : held.challenge && new ChallengePage(held.challenge);
if (page) {
  page.aside.append(new Follower(page).view);
  const link = Object.assign(element("a", "", say("openInApp")), { href: held.subject.link });
  document.body.append(
    element("p", "about muted", held.subject.about),
    element("main", "", page.stage, page.aside),
    element("footer", "muted", element("p", "", held.subject.address, " · ", link), element("p", "", say("madeWith"))),
  );
}
