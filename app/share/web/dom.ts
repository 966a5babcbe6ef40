// The page is built only through these, so a stranger's text can never become markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(text: string, className: string, pressed: () => void): HTMLButtonElement {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", pressed);
  return made;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element("section", "", element("h2", "", title), ...children);
}

/** A text box and its button. */
export function form(input: HTMLInputElement, label: string, submit: HTMLButtonElement, sent: () => void): HTMLElement {
  Object.assign(input, { placeholder: label, ariaLabel: label, autocomplete: "off", spellcheck: false });
  const made = element("form", "row", input, submit);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    sent();
  });
  return made;
}

/** A line that screen readers announce when it changes. */
export class Notice {
  readonly view = Object.assign(element("p"), { role: "status" });

  tell(text: string, className = ""): void {
    Object.assign(this.view, { textContent: text, className });
  }
}
