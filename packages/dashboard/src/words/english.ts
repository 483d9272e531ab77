import type { Survey } from "@hooklatch/inbox/internal";

const number = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
const some = (count: number, one: string, many: string): string => `${number(count)} ${count === 1 ? one : many}`;

type Counted = Pick<Survey, "events" | "refused" | "isWhole">;

export type Words = typeof ENGLISH;

export const ENGLISH = {
  language: "en",
  number: (value: number): string => number(value),
  relativeTime: new Intl.RelativeTimeFormat("en"),
  skip: "Skip to the content",
  menu: "Screens",
  readOnly: "Read only",
  toOverview: "Go to the overview",
  stillChanging: "This has not ended yet",
  askAgain: "Go on, and show the result",
  retryUnderWay: "Retrying now",
  erased: "Erased",
  eventCount: (count: number) => some(count, "event", "events"),
  stale: {
    failed: "These figures are old, because they could not be refreshed. Reload the page to see why.",
    selected: "These figures are old. They are not refreshed while text is selected.",
  },
  paused: {
    inbox: "This inbox is paused. Events still arrive, and they and any replays wait until it is resumed.",
    tenants: (names: string) => `Paused: ${names}. A paused tenant's events and replays wait until it is resumed.`,
  },
  health: {
    calm: "Nothing needs you.",
    down: "Its database cannot be read.",
    noWorker: "No worker is taking events.",
    refused: (count: string) => `${count} ${count === "1" ? "request was" : "requests were"} refused.`,
    dead: (count: string) => `${count} ${count === "1" ? "event is" : "events are"} dead.`,
    retrying: (count: string) => `${count} ${count === "1" ? "event is" : "events are"} being retried.`,
    paused: "It is paused.",
    pausedTenants: (count: string) => `${count} ${count === "1" ? "tenant is" : "tenants are"} paused.`,
    behind: (span: string) => `An event has been unfinished for ${span}.`,
    spooled: (count: number) => `${some(count, "delivery is", "deliveries are")} in the spool.`,
    calmAsFarAsKnown:
      "No stored event needs you. Refused requests are not counted without keepRefused, so see your log for those.",
    spoolUnreadable: "Its spool cannot be read.",
  },
  result: {
    title: "Result",
    following: "These are the events as they stand now. Reload to follow them if they do not refresh by themselves.",
    settled: "None of these events is waiting or running.",
    first: (count: number) => `Only the first ${count} are listed.`,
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
    moreFailures: (groups: number, among: number) =>
      `This list has the ${groups === 1 ? "commonest error" : `${groups} commonest errors`} among the newest ${number(among)} dead and ${number(among)} retrying events. Open Retrying or Dead above to see them all.`,
    countedTwice: (count: number) =>
      `Both Running and Retrying include ${some(count, "event whose retry is running", "events whose retries are running")}.`,
    noWorker:
      "Events are due, but no worker is taking them. Start a process that calls work(), or check the schedule that calls workOnce(). The events of a worker that was killed show as running until another takes them over.",
    spool:
      "Deliveries wait in a spool on this server's disk, and move to the database when it answers. They are not counted here. Other servers have spools of their own.",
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
    types: "The newest events have these types:",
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
    requests: (count: number) => some(count, "request", "requests"),
    newest: (count: number) => `The newest ${count} are listed.`,
    noneAdvice: "Only requests with a wrong signature or a wrong time are kept.",
    others: "Other refusals, such as those for a missing signature, are only in your app's log.",
    difference: "Its time was",
    behind: (span: string) => `${span} behind`,
    ahead: (span: string) => `${span} ahead`,
    signature: {
      name: "Wrong signature",
      fix: "The sender's secret may have changed, a proxy may be rewriting the bodies or the address, or these may be forgeries. If it is the secret, give your app the new one and make the call below, which stores the genuine requests. A rewritten body cannot be recovered: mend the proxy, and have the sender send it again.",
    },
    stale: {
      name: "Too old or too new",
      fix: "Check the clocks of your server and of the sender. A request can also be too old because it was held up, or because someone sent it again. If these are genuine, the call below stores them, with a tolerance that covers the difference.",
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
    pauseTenant: "The tenant was paused.",
    resumeTenant: "The tenant was resumed.",
    noneErased: "No event was left to erase.",
    outOfReach:
      "Refused requests that matched were deleted too. An erasure cannot reach your app's own data, logs and backups, the sender's copy, deliveries still in a spool, or events that hold the person under another value.",
    fewer: (count: number) => `${some(count, "other", "others")} had changed state since the count.`,
    more: (count: number) =>
      `That is ${number(count)} more than were counted, since retries that were running have failed again.`,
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
    eraseAll: "Erasing needs a filter. Choose a person, a subject or a time first.",
    database:
      "The inbox's database failed or did not answer. Check that it is up, then reload. Your app's log has the cause.",
    otherSite:
      "The form did not come from this page, so nothing was changed. Open the page and try again. If a proxy is in front of it, that must pass on Host or X-Forwarded-Host, with the port. In nginx, that is $http_host.",
    stillChanging:
      "The change is taking a long time, and goes on in the background. It is safe to ask for its result, which changes nothing twice.",
    erasedInPart: (name: string) =>
      `The erasure has stopped in ${name}, whose database failed, and the inboxes after it are untouched. Keep this screen open, since it holds the values. When the database is back, press the button to finish.`,
    noSuchDay: (field: string, day: string) => `"${field}" is ${day}, and there is no such day.`,
    timesSwapped: (since: string, until: string) =>
      `"${since}" is later than "${until}", so no event can match. Swap them.`,
    unclearFilter: (name: string) =>
      `The filter "${name}" is empty or given twice, so nothing was changed. Give it one value, or leave it out.`,
    tooManyValues: (count: number) => `One erasure looks for at most ${count} values. Go back and remove some.`,
  },
};
