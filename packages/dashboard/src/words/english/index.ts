import type { Survey } from "@hooklatch/inbox/internal";
import { HEALTH } from "./health.js";
import { number, some } from "./numbers.js";
import { PROBLEMS } from "./problems.js";
import { REFUSED } from "./refused.js";

type Counted = Pick<Survey, "events" | "refused" | "isWhole">;

export type Words = typeof ENGLISH;

export const ENGLISH = {
  language: "en",
  number: (value: number): string => number(value),
  relativeTime: new Intl.RelativeTimeFormat("en"),
  yesterday: "yesterday",
  /** Takes a day as ISO 8601 writes it. */
  date: (day: string) => day,
  skip: "Skip to the content",
  menu: "Screens",
  readOnly: "Read only",
  toOverview: "Go to the overview",
  stillChanging: "This has not ended yet",
  askAgain: "Go on, and show the result",
  retryUnderWay: "Retrying now",
  erased: "Erased",
  outOfOrder: "Out of order",
  speakers: { person: "Contact", account: "Your account" },
  tooLarge: (size: string) => `Too large to sum up here (${size})`,
  eventCount: (count: number) => some(count, "event", "events"),
  stale: {
    failed: "These figures are old, because they could not be refreshed. Reload the page to see why.",
    selected: "These figures are old. They are not refreshed while text is selected.",
    old: "This screen does not refresh by itself, and may be old. Reload it to see how things stand.",
    asOf: "Without JavaScript, this screen does not refresh. It is from",
  },
  paused: {
    inbox: "This inbox is paused. Events still arrive, and they and any replays wait until it is resumed.",
    tenants: (names: string) => `Paused: ${names}. A paused tenant's events and replays wait until it is resumed.`,
  },
  result: {
    title: "Result",
    following: "Some have not ended yet. Reload to follow them if they do not refresh by themselves.",
    settled: "None of these events is waiting or running.",
    totals: (count: number) => `How the ${count === 1 ? "event stands" : `${number(count)} events stand`} now`,
    sample: (count: number, all: number) =>
      `The totals are of ${number(count)} events, spread evenly over all ${number(all)}. The overview counts the failures among the rest.`,
    listed: (count: number) => `Only ${count} are listed, and any that have failed come first.`,
  },
  erase: {
    title: "Erase a person",
    nothing: "No event holds these values",
    persons: "They are about",
    tenants: "They belong to",
    andMore: (count: number) => `and at least ${number(count)} more`,
    severalPersons:
      "These events are about more than one person. Part of a number, for example, can be someone else's too. Check before you erase.",
    severalTenants: "These events belong to more than one tenant. Check before you erase.",
    leftOut:
      "A person who was found is not yet among the values, so their other events would stay. Tick them below, and look again.",
    everywhere: "Erase a person from every inbox",
    why: "Other events may hold the same person under an id, a number or an address. Give all of those first, since erasing destroys what links them.",
    another: "Another value to look for, such as a phone number or an e-mail address",
    unidentified: (count: number) =>
      `It is not known whom ${number(count)} of these events ${count === 1 ? "is" : "are"} about, and it may be someone else. Look at the matches before you erase:`,
    everyTenant: "Every tenant",
    onlyAfterLook: "What you tick or type here counts only after you press this button.",
    look: "Look in every inbox",
  },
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
    error: "Error",
    tenant: "Tenant",
    text: "Text in the body",
    since: "Received from",
    until: "Received before",
    tries: "Tries",
    attempt: "Sender's attempt",
    happened: "Happened",
    added: "Added by your app, and not received",
    received: "Received",
    summary: "Summary",
    runningSince: "Running since",
    lastTry: "Last try",
    nextTry: "Next try",
    actions: "Actions",
    request: "Request",
    size: "Size",
    group: "Kind of error",
  },
  overview: {
    title: "Overview",
    pause: "Pause",
    resume: "Resume",
    empty: "No event has arrived yet.",
    emptyAdvice:
      "Point the sender at the route that has this inbox, and send a test event. If you have done that, look under Refused.",
    emptyForTenant: "Events appear here as soon as the sender sends them.",
    lastReceipt: "Last receipt",
    noneWaiting: "Nothing is waiting",
    received: (count: number) => `${some(count, "event", "events")} in the last 24 hours`,
    peak: (count: number) => `Up to ${number(count)} an hour`,
    now: "now",
    failures: "Failures by error",
    noMessage: "(no message)",
    replayAll: "Replay all failures",
    oldestWaiting: "Oldest waiting event",
    oldestRetrying: "Oldest retrying event",
    behind: "It is behind the failing",
    newestCause: "Cause of the newest:",
    behindBurst: (count: number) => `It is behind ${number(count)} events that failed together, from`,
    moreFailures: (groups: number) =>
      `These are the ${groups} commonest errors. Open Retrying or Dead above to see them all.`,
    sampled: (among: number) =>
      `A number with a + is from a sample of the newest ${number(among)} events of its state, so there may be many more.`,
    countedTwice: (count: number) =>
      `Both Running and Retrying include ${some(count, "event whose retry is running", "events whose retries are running")}.`,
    busiest: "Tenants with most waiting",
    amongOldest: (count: number) => `They are counted among the oldest ${number(count)} waiting events.`,
    pausedTenants: "Paused tenants",
    morePaused: (count: number) => `Only the first ${count} are listed.`,
    pauseTenant: "Pause tenant",
    resumeTenant: "Resume tenant",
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
      `The search stopped after ${seconds} seconds. It has not looked at the events from before`,
    filterBy: (fields: string) => (fields ? `Filtered by: ${fields}` : "Filter these events"),
    chosenError: "The one that was chosen on the overview",
    swap: "Swap them",
    types: "The newest events have these types:",
  },
  event: {
    meanings: {
      waiting: "It is stored, and waits for a worker.",
      running: "A worker is handling it now.",
      retrying: "Its last try failed. It will be tried again by itself.",
      handled: "Its handler succeeded.",
      dead: "It failed and will not be tried again.",
      discarded: "It was discarded, and will not run by itself.",
    },
    deadAdvice: { staff: "Mend the cause, then replay it.", tenant: "You can replay it." },
    late: "It is out of order: a newer event of its subject was handled before it.",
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
    retryUnderWay: "Its last try failed, and a worker is trying it again now.",
    tryNumber: (value: number) => `Try ${number(value)}`,
    leftOut: (count: number) => `${some(count, "try is", "tries are")} left out.`,
    cause: "Cause:",
    stack: "Stack",
    discardedTry: "A try was running when the event was discarded. Its handler may have finished its work.",
    inBurst: (count: number) => `In a burst of ${number(count)}`,
    burst: "Burst",
    burstAbout: "The handler got these events together in the latest try.",
  },
  subject: {
    order: "These events run one at a time, in the order in which they happened.",
    blocker: "Holds up the rest",
    chat: "Conversation",
    holdsUp: "is failing, so any events after it wait.",
    holdsUpAdvice: {
      staff: "Replay it once the cause is mended, or discard it to let them go on.",
      tenant: "You can replay it, or discard it to let them go on.",
    },
    together: "Failed together",
    failedTogether: (count: number) =>
      `${number(count)} events failed together, in one try, and any of them may be the cause.`,
    triedTogether: "They are tried again together, and any events after them wait.",
    burstAdvice: "If the error points to one of them, discard only that one. The others then run without it.",
    deadBurstAdvice: "If the error points to one of them, replay the others without it.",
    latest: (count: number) => `These are the last ${count} events to arrive.`,
  },
  search: {
    title: "Search",
    label: "Paste an id of any kind",
    showAll: "Show all",
    open: "Open in Events",
    nothing: "No event has this id.",
    nothingAdvice:
      "Check that you pasted all of it. The event may also have been refused, erased or removed because of its age, or never have been sent.",
    searchedFields:
      "Every inbox was searched by event number, sender's id, subject, person, type and tenant. The bodies were not searched.",
    searchedAll:
      "Every inbox was searched by event number, sender's id, subject, person, type and tenant, and in the bodies, apart from any credential in them.",
    bodiesToo: "Search the bodies too",
    foundById: "The search found this event by its sender's id.",
    matches: (count: string) => `${count} ${count === "1" ? "match" : "matches"}`,
    notSearched: (name: string) => `${name} was not searched, because its database failed or did not answer.`,
    toSubject: "Open the subject",
  },
  confirm: {
    nothing: "No event that matches can be changed this way",
    erase:
      "Erasing removes each event's body, errors, id, subject and person, and discards it if it is unfinished. It cannot be undone.",
    refusedToo: (count: number) =>
      `This also deletes ${some(count, "refused request", "refused requests")}, which readmit then cannot recover.`,
    onlyThese: "Events that arrive from now on are left alone.",
    back: "Go back",
    action: (verb: string, { events, refused, isWhole }: Counted) =>
      !isWhole
        ? `${verb} ${number(events)} or more events`
        : `${verb} ${events > 0 ? some(events, "event", "events") : some(refused, "refused request", "refused requests")}`,
    replay:
      "Replaying has a worker run the handler again. It takes retrying and dead events, and handled or discarded ones only if you chose that state or that event.",
    discard:
      "Discarding ends waiting, retrying and dead events without running them. A retry that is running is told to stop. They can be replayed while their bodies are kept.",
    notAllCounted: (seconds: number) =>
      `Counting stopped after ${seconds} seconds. The action takes all that match, which may be more than this screen shows.`,
    underWay: (count: number) => `The count leaves out ${some(count, "event", "events")} whose retry is running now.`,
  },
  done: {
    replay: (count: number) => `${some(count, "event was", "events were")} replayed.`,
    discard: (count: number) => `${some(count, "event was", "events were")} discarded.`,
    erase: (count: number) => `${some(count, "event was", "events were")} erased.`,
    nothing:
      "Nothing was changed: this was done already, or the events have changed state since. Their present state is below.",
    pause: "The inbox was paused.",
    resume: "The inbox was resumed.",
    pauseTenant: (name: string) => `The tenant ${name} was paused.`,
    resumeTenant: (name: string) => `The tenant ${name} was resumed.`,
    failedAgain: (count: number) => `${some(count, "has", "have")} failed again.`,
    noneErased: "No event was left to erase.",
    outOfReach:
      "Refused requests that matched were deleted too. An erasure cannot reach your app's own data, logs and backups, the sender's copy, deliveries still in a spool, or events that hold the person under another value.",
    fewer: (count: number) => `${some(count, "other", "others")} had changed state since the count.`,
    more: (count: number) =>
      `That is ${number(count)} more than were counted, since retries that were running have failed again.`,
  },
  health: HEALTH,
  refused: REFUSED,
  ...PROBLEMS,
};
