// What a request that fails is told.
export const PROBLEMS = {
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
    formLost:
      "The form arrived incomplete or was too large, so nothing was erased. Open Erase a person, and try again with fewer ticks.",
    database:
      "The inbox's database failed or did not answer. Check that it is up, then reload. Your app's log has the cause.",
    databaseForTenant:
      "The events cannot be reached just now. Reload in a moment. If this goes on, tell whoever runs this service.",
    otherSiteForTenant: "The form did not come from this page, so nothing was changed. Open the page and try again.",
    otherSite:
      "The form did not come from this page, so nothing was changed. Open the page and try again. If a proxy is in front of it, that must pass on Host or X-Forwarded-Host, with the port. In nginx, that is $http_host.",
    stillChanging:
      "The change is taking a long time, and goes on in the background. It is safe to ask for its result, which changes nothing twice.",
    erasedInPart: (name: string) =>
      `The erasure has stopped in ${name}, whose database failed, and the inboxes after it are untouched. Keep this screen open, since it holds the values. When the database is back, press the button to finish.`,
    noSuchDay: (field: string, day: string) => `"${field}" is ${day}, and there is no such day.`,
    timesSwapped: (since: string, until: string) => `"${since}" is later than "${until}", so no event can match.`,
    unclearFilter: (name: string) =>
      `The filter "${name}" is empty or given twice, so nothing was changed. Give it one value, or leave it out.`,
    valueTooLong: (limit: string) => `A value to look for can have at most ${limit} characters. Look for a part of it.`,
    tooManyValues: (count: number) => `One erasure looks for at most ${count} values. Go back and remove some.`,
  },
};
