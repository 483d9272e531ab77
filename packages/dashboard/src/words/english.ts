const number = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
const some = (count: number, one: string, many: string): string => `${number(count)} ${count === 1 ? one : many}`;

export type Words = typeof ENGLISH;

export const ENGLISH = {
  language: "en",
  number: (value: number): string => number(value),
  relativeTime: new Intl.RelativeTimeFormat("en"),
  skip: "Skip to the content",
  menu: "Screens",
  readOnly: "Read only",
  toOverview: "Go to the overview",
  states: {
    waiting: "Waiting",
    running: "Running",
    retrying: "Retrying",
    handled: "Handled",
    dead: "Dead",
    discarded: "Discarded",
  },
  changes: { replay: "Replay", discard: "Discard", erase: "Erase" },
  fields: {
    inbox: "Inbox",
    ref: "Event number",
    event: "Event",
    state: "State",
    type: "Type",
    id: "Sender's id",
    subject: "Subject",
    person: "Person",
    tenant: "Tenant",
    text: "Text in the body",
    since: "Received from",
    until: "Received before",
    error: "Error",
    tries: "Tries",
    attempt: "Sender's attempt",
    happened: "Happened",
    received: "Received",
    lastTry: "Last try",
    nextTry: "Next try",
    actions: "Actions",
    request: "Request",
    size: "Size",
  },
  overview: {
    title: "Overview",
    stale: "These figures could not be refreshed. Reload the page to see why.",
    pause: "Pause",
    resume: "Resume",
    paused: "This inbox is paused. Events still arrive, and wait until it is resumed.",
    empty: "No event has arrived yet.",
    emptyAdvice:
      "Point the sender at the route that has this inbox, and send a test event. If you have done that, look under Refused.",
    lastReceipt: "Last receipt",
    oldestWaiting: "Oldest waiting event",
    noneWaiting: "Nothing is waiting",
    received: (count: number) => `${some(count, "event", "events")} in the last 24 hours`,
    peak: (count: number) => `Up to ${number(count)} an hour`,
    now: "now",
    failures: "Failures by error",
    noFailures: "No event is failing.",
    noMessage: "(no message)",
    replayAll: "Replay all failures",
    moreFailures:
      "These are the largest groups among the newest failures. Open Retrying or Dead above to see them all.",
  },
  events: {
    title: "Events",
    filter: "Filter",
    clear: "Clear",
    anyState: "Any",
    allThatMatch: "All that match, on every page:",
    older: "Older events",
    newest: "Back to the newest",
    noMatch: "No event matches.",
    noMatchAdvice:
      "A filter needs the whole value, in the same letter case. Remove one, or paste the id into the search box at the top.",
    noMatchYet: "Nothing has been found so far.",
    noMatchYetAdvice: "Search older events, or add a type or a time to make the search shorter.",
    searchOn: "Search older events",
    textNote: (seconds: number) =>
      `A text search reads the bodies, newest first, for up to ${seconds} seconds at a time.`,
    timedOut: (seconds: number) =>
      `The text search stopped after ${seconds} seconds, before it reached the oldest events.`,
  },
  event: {
    meanings: {
      waiting: "It is stored, and waits for a worker.",
      running: "A worker is handling it now.",
      retrying: "Its last try failed. It will be tried again by itself.",
      handled: "Its handler succeeded.",
      dead: "It failed and will not be tried again. Mend the cause, then replay it.",
      discarded: "It was discarded, and will not run by itself.",
    },
    late: "A newer event of its subject has been handled already.",
    heldUp: "It waits for another event of the same subject:",
    details: "Details",
    history: "History",
    noTries: "No try has ended yet.",
    entries: { succeeded: "Succeeded", failed: "Failed", cutOff: "Cut off", replay: "Replayed", discard: "Discarded" },
    body: "Body",
    download: "Download",
    copy: "Copy",
    copied: "Copied",
    cut: "Only the start of this body is shown. Download it to see the rest.",
    gone: {
      id: "The body and the history have been removed because of their age.",
      nothing: "This event has been erased.",
    },
    withheld: "This body is not shown, since it may hold a credential that cannot be found and hidden.",
    hidden: (fields: string) =>
      `These fields hold credentials, so their values are hidden here and in the download: ${fields}.`,
  },
  subject: {
    order: "These events run one at a time, in the order in which they happened.",
    blocker: "Holds up the rest",
    holdsUp:
      "is failing, so any events after it wait. Replay it once the cause is mended, or discard it to let them go on.",
    latest: (count: number) => `These are the last ${count} events to arrive.`,
  },
  refused: {
    title: "Refused",
    about:
      "These requests failed verification, so they are not events and no handler has seen them. Anyone can send one: do not trust what it says.",
    notKept: "This inbox does not keep refused requests.",
    notKeptAdvice:
      "Give it the option keepRefused: true, so that deliveries refused during a change of secret can be recovered.",
    none: "No refused request is being kept.",
    noneAdvice: "Only requests with a wrong signature or a wrong time are kept. Your app's log has the other refusals.",
    requests: (count: number) => some(count, "request", "requests"),
    newest: (count: number) => `The newest ${count} are listed.`,
    signature: {
      name: "Wrong signature",
      fix: "If the sender's secret has changed, give your app the new one and call inbox.readmit({ secret }), which stores the genuine requests. Otherwise these are forgeries, and you can ignore them.",
    },
    stale: {
      name: "Too old or too new",
      fix: "Check the clocks of your server and of the sender. Then call inbox.readmit({ secret, toleranceMs }) with a tolerance that covers the difference.",
    },
  },
  search: {
    title: "Search",
    label: "Paste an id of any kind",
    showAll: "Show all",
    open: "Open in Events",
    nothing: "No event has this id.",
    nothingAdvice:
      "Check that you pasted all of it. The event may also have been refused, erased or removed because of its age, or never have been sent.",
  },
  confirm: {
    action: (verb: string, count: number) => `${verb} ${some(count, "event", "events")}`,
    nothing: "No event that matches can be changed this way",
    replay:
      "Replaying runs the handler again now. It takes retrying and dead events, and handled or discarded ones only if you chose that state or that event.",
    discard:
      "Discarding ends waiting, retrying and dead events without running them. They can be replayed while their bodies are kept.",
    erase:
      "Erasing removes each event's body, errors, id, subject and person, and discards it if it is unfinished. It cannot be undone.",
    refusedToo: (count: number) =>
      `This also deletes ${some(count, "refused request", "refused requests")}, which readmit then cannot recover.`,
    onlyThese: "Events that arrive from now on are left alone.",
    back: "Go back",
  },
  done: {
    replay: (count: number) => `${some(count, "event was", "events were")} replayed.`,
    discard: (count: number) => `${some(count, "event was", "events were")} discarded.`,
    erase: (count: number) => `${some(count, "event was", "events were")} erased.`,
    nothing:
      "Nothing was changed: this was done already, or the events have changed state since. Their present state is below.",
    pause: "The inbox was paused.",
    resume: "The inbox was resumed.",
  },
  problemTitles: {
    400: "This request cannot be used",
    403: "This is not allowed",
    404: "This was not found",
    503: "This could not be finished",
  },
  problems: {
    forbidden: "You do not have access to this page. Sign in to the application, or ask its administrator for access.",
    readOnly: "You may look at events but not change them. Ask an administrator for write access.",
    otherTenant: "You may see only your own events. Remove the tenant from the filter.",
    tenantCannotPause: "An inbox serves every tenant, so only an administrator can pause or resume it.",
    otherSite:
      "The form did not come from this page, so nothing was changed. Open the page and try again. If a proxy is in front of it, that must pass on Host or X-Forwarded-Host.",
    noScreen: "The page has no such screen. Check the address.",
    noInbox: "The page has no inbox of this name. Choose one from the overview.",
    noEvent:
      "This inbox has no event with this number. It may have been removed because of its age. Try searching for its id.",
    noSubject: "This event has no subject, or it has been erased.",
    noBody: "There is no body to download. Open the event to see why.",
    badRef: "An event's number (ref) is all digits. To find an event by the sender's id, use the search box.",
    badCursor: "The place in the list (cursor) is damaged. Open Events to start from the newest.",
    badAction: "The action's address is incomplete, so nothing was changed. Start again from Events.",
    badError: "The error in the address is damaged. Open its group from the overview again.",
    badTime: (field: string) => `"${field}" must be a time such as 2026-03-31T14:30Z.`,
    badState: (states: string) => `The state must be one of: ${states}.`,
    unknownFilter: (name: string, known: string) => `There is no filter "${name}". The filters are: ${known}.`,
    noTextSearch:
      "This sender puts a credential in its bodies, so they cannot be searched. Filter by id, subject or person instead.",
    eraseAll: "Erasing needs a filter. Choose a person, a subject or a time first.",
    tooManyToCount: (seconds: number) =>
      `The events could not be counted in ${seconds} seconds. Narrow the filter, by time for example.`,
    stillChanging:
      "The change is taking a long time, and goes on in the background. Open Events in a moment to see how far it has come.",
    database:
      "The inbox's database failed or did not answer. Check that it is up and that migrate() has run, then reload. Your app's log has the cause.",
  },
};
