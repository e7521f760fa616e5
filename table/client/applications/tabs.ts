export interface TabOptions {
  id: string;
  label?: string;
  icon?: string;
  cssClass?: string | undefined;
}

export interface TabGroup {
  tabs: TabOptions[];
  initial?: string;
  labelPrefix?: string;
}

export interface Tab extends TabOptions {
  group: string;
  active: boolean;
}

export function describeTabs(group: string, config: TabGroup, current: string | null): Record<string, Tab> {
  const described = config.tabs.map((options): [string, Tab] => {
    const active = options.id === current;
    const cssClass = active ? `${options.cssClass ?? ""} active`.trim() : options.cssClass;
    const tab: Tab = { ...options, group, active, cssClass };
    if (config.labelPrefix) tab.label ??= `${config.labelPrefix}.${tab.id}`;
    return [tab.id, tab];
  });
  return Object.fromEntries(described);
}

/** Links are found only inside `.tabs`, and panes only by the class `tab`; both need their group. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}"`);
  }
  for (const link of links) {
    link.classList.toggle("active", link.dataset.tab === tab);
    if (link instanceof HTMLButtonElement) link.ariaPressed = String(link.dataset.tab === tab);
  }
  for (const pane of content.querySelectorAll<HTMLElement>(`.tab${inGroup}`)) {
    pane.classList.toggle("active", pane.dataset.tab === tab);
  }
}
