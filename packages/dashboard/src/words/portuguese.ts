import type { Words } from "./english.js";

const number = new Intl.NumberFormat("pt-BR", { maximumFractionDigits: 1 }).format;
const some = (count: number, one: string, many: string): string => `${number(count)} ${count === 1 ? one : many}`;

export const PORTUGUESE: Words = {
  language: "pt-BR",
  number,
  relativeTime: new Intl.RelativeTimeFormat("pt-BR"),
  skip: "Pular para o conteúdo",
  menu: "Telas",
  readOnly: "Somente leitura",
  toOverview: "Ir para a visão geral",
  stillChanging: "Isto ainda não terminou",
  askAgain: "Continuar e ver o resultado",
  retryUnderWay: "Repetindo agora",
  erased: "Apagado",
  eventCount: (count) => some(count, "evento", "eventos"),
  stale: {
    failed:
      "Estes números estão desatualizados, pois não foi possível atualizá-los. Recarregue a página para ver o motivo.",
    selected: "Estes números estão desatualizados. Eles não mudam enquanto há texto selecionado.",
  },
  paused: {
    inbox:
      "Esta caixa de entrada está pausada. Os eventos continuam chegando e, como os reprocessamentos, aguardam até que ela seja retomada.",
    tenants: (names) =>
      `Em pausa: ${names}. Os eventos e os reprocessamentos de uma conta pausada aguardam até que ela seja retomada.`,
  },
  health: {
    calm: "Nada precisa de você.",
    down: "Não é possível ler o banco de dados.",
    noWorker: "Nenhum worker está pegando os eventos.",
    refused: (count) => `${count} ${count === "1" ? "requisição foi recusada" : "requisições foram recusadas"}.`,
    dead: (count) => `${count} ${count === "1" ? "evento falhou" : "eventos falharam"} de vez.`,
    retrying: (count) => `${count} ${count === "1" ? "evento está" : "eventos estão"} repetindo.`,
    paused: "Ela está pausada.",
    pausedTenants: (count) => `${count} ${count === "1" ? "conta está pausada" : "contas estão pausadas"}.`,
    behind: (span) => `Um evento está sem terminar há ${span}.`,
    spooled: (count) => `${some(count, "entrega está", "entregas estão")} no spool.`,
    calmAsFarAsKnown:
      "Nenhum evento guardado precisa de você. Sem keepRefused, as requisições recusadas não são contadas: veja-as no log.",
    spoolUnreadable: "Não é possível ler o spool.",
  },
  result: {
    title: "Resultado",
    following: "Estes são os eventos como estão agora. Se não se atualizarem sozinhos, recarregue para acompanhá-los.",
    settled: "Nenhum destes eventos está aguardando ou em execução.",
    first: (count) => `A lista mostra só os ${count} primeiros.`,
  },
  erase: {
    title: "Apagar uma pessoa",
    nothing: "Nenhum evento contém estes valores",
    persons: "Eles tratam de",
    tenants: "Eles pertencem a",
    andMore: (count) => `e pelo menos mais ${number(count)}`,
    severalPersons:
      "Estes eventos tratam de mais de uma pessoa. Parte de um número, por exemplo, pode ser também de outra. Confira antes de apagar.",
    severalTenants: "Estes eventos pertencem a mais de uma conta. Confira antes de apagar.",
    leftOut:
      "Uma pessoa encontrada ainda não está entre os valores, e os outros eventos dela ficariam. Marque-a abaixo e procure de novo.",
    everywhere: "Apagar uma pessoa de todas as caixas de entrada",
    why: "Outros eventos podem trazer a mesma pessoa por um id, um número ou um endereço. Informe todos antes, pois apagar destrói o que os liga.",
    another: "Outro valor a procurar, como um telefone ou um e-mail",
    unidentified: (count) =>
      `Não se sabe de quem ${count === 1 ? "trata" : "tratam"} ${number(count)} destes eventos, e pode ser de outra pessoa. Veja os resultados antes de apagar:`,
    everyTenant: "Todas as contas",
    onlyAfterLook: "O que você marca ou digita aqui só vale depois que você aperta este botão.",
    look: "Procurar em todas as caixas",
  },
  states: {
    waiting: "Aguardando",
    running: "Em execução",
    retrying: "Repetindo",
    handled: "Processado",
    dead: "Falhou",
    discarded: "Descartado",
  },
  changes: { replay: "Reprocessar", discard: "Descartar", erase: "Apagar" },
  fields: {
    inbox: "Caixa de entrada",
    ref: "Número do evento",
    event: "Evento",
    state: "Estado",
    type: "Tipo",
    id: "Id da entrega",
    subject: "Assunto",
    person: "Pessoa (contato)",
    error: "Erro",
    tenant: "Conta (tenant)",
    text: "Texto no corpo",
    since: "Recebido desde",
    until: "Recebido antes de",
    tries: "Tentativas",
    attempt: "Envio do remetente",
    happened: "Aconteceu",
    added: "Adicionado pela sua aplicação, e não recebido",
    received: "Recebido",
    lastTry: "Última tentativa",
    nextTry: "Próxima tentativa",
    actions: "Ações",
    request: "Requisição",
    size: "Tamanho",
    group: "Tipo de erro",
  },
  overview: {
    title: "Visão geral",
    pause: "Pausar",
    resume: "Retomar",
    empty: "Nenhum evento chegou ainda.",
    emptyAdvice:
      "Aponte o remetente para a rota desta caixa de entrada e envie um evento de teste. Se já fez isso, veja em Recusadas.",
    lastReceipt: "Último recebimento",
    noneWaiting: "Nada está aguardando",
    received: (count) => `${some(count, "evento", "eventos")} nas últimas 24 horas`,
    peak: (count) => `Até ${number(count)} por hora`,
    now: "agora",
    failures: "Falhas por erro",
    noMessage: "(sem mensagem)",
    replayAll: "Reprocessar todas as falhas",
    oldestWaiting: "Evento mais antigo à espera",
    oldestRetrying: "Evento mais antigo repetindo",
    behind: "Ele está atrás deste, que falha:",
    newestCause: "Causa do mais recente:",
    moreFailures: (groups, among) =>
      `A lista tem ${groups === 1 ? "o erro mais comum" : `os ${groups} erros mais comuns`} entre os últimos ${number(among)} eventos que falharam e os últimos ${number(among)} que estão repetindo. Abra Repetindo ou Falhou, acima, para ver todos.`,
    countedTwice: (count) =>
      `Em execução e Repetindo incluem, os dois, ${some(count, "evento", "eventos")} com nova tentativa em andamento.`,
    noWorker:
      "Há eventos na vez, mas nenhum worker os está pegando. Inicie um processo que chame work() ou confira o agendamento que chama workOnce(). Os eventos de um worker derrubado aparecem em execução até que outro os assuma.",
    spool:
      "Há entregas no spool, no disco deste servidor. Elas passam para o banco de dados quando ele responde, e não são contadas aqui. Os outros servidores têm seus próprios spools.",
    busiest: "Contas com mais eventos à espera",
    amongOldest: (count) => `A contagem considera os ${number(count)} eventos mais antigos à espera.`,
    pausedTenants: "Contas pausadas",
    morePaused: (count) => `A lista mostra só as ${count} primeiras.`,
    pauseTenant: "Pausar conta",
    resumeTenant: "Retomar conta",
  },
  events: {
    title: "Eventos",
    filter: "Filtrar",
    clear: "Limpar",
    anyState: "Qualquer",
    allThatMatch: "Todos os do filtro, em todas as páginas:",
    older: "Eventos mais antigos",
    newest: "Voltar aos mais recentes",
    noMatch: "Nenhum evento corresponde ao filtro.",
    noMatchAdvice:
      "Um filtro precisa do valor inteiro, com as mesmas maiúsculas e minúsculas. Remova um deles ou cole o id na busca, no alto da página.",
    noMatchYet: "Nada foi encontrado até aqui.",
    noMatchYetAdvice: "Continue a busca ou informe um tipo ou um horário para encurtá-la.",
    searchOn: "Buscar nos eventos mais antigos",
    textNote: (seconds) =>
      `A busca por texto lê os corpos, a partir do mais recente, por até ${seconds} segundos de cada vez.`,
    timedOut: (seconds) => `A busca parou após ${seconds} segundos. Ela não viu os eventos anteriores a`,
    filterBy: (fields) => (fields ? `Filtrado por: ${fields}` : "Filtrar estes eventos"),
    types: "Os eventos mais recentes têm estes tipos:",
  },
  event: {
    meanings: {
      waiting: "Ele está guardado e aguarda um worker.",
      running: "Um worker o está processando agora.",
      retrying: "A última tentativa falhou. Haverá outra automaticamente.",
      handled: "O handler terminou com sucesso.",
      dead: "Ele falhou e não haverá outra tentativa. Corrija a causa e reprocesse-o.",
      discarded: "Ele foi descartado e não será executado automaticamente.",
    },
    late: "Um evento mais recente do mesmo assunto já foi processado.",
    heldUp: "Ele aguarda outro evento do mesmo assunto:",
    details: "Detalhes",
    history: "Histórico",
    noTries: "Nenhuma tentativa terminou ainda.",
    entries: {
      succeeded: "Sucesso",
      failed: "Falha",
      cutOff: "Interrompida",
      replay: "Reprocessado",
      discard: "Descartado",
    },
    body: "Corpo",
    download: "Baixar",
    copy: "Copiar",
    copied: "Copiado",
    cut: "Só o começo deste corpo é mostrado. Baixe-o para ver o resto.",
    gone: { id: "O corpo e o histórico foram removidos por serem antigos.", nothing: "Este evento foi apagado." },
    withheld: "Este corpo não é mostrado, pois pode conter uma credencial que não há como localizar e ocultar.",
    hidden: (fields) =>
      `Estes campos contêm credenciais, por isso os valores ficam ocultos aqui e no arquivo baixado: ${fields}.`,
    retryUnderWay: "A última tentativa falhou, e um worker está tentando de novo agora.",
    tryNumber: (value) => `Tentativa ${number(value)}`,
    leftOut: (count) => `${some(count, "tentativa foi omitida", "tentativas foram omitidas")}.`,
    cause: "Causa:",
    stack: "Pilha de chamadas",
    discardedTry:
      "Havia uma tentativa em andamento quando o evento foi descartado. O handler pode ter concluído o trabalho.",
    inBurst: (count) => `Em uma rajada de ${number(count)}`,
    burst: "Rajada",
    burstAbout: "O handler recebeu estes eventos juntos na última tentativa.",
  },
  subject: {
    order: "Estes eventos são executados um de cada vez, na ordem em que aconteceram.",
    blocker: "Segura os demais",
    holdsUp:
      "está falhando, e os eventos seguintes aguardam. Reprocesse-o depois de corrigir a causa ou descarte-o para liberá-los.",
    latest: (count) => `Estes são os últimos ${count} eventos que chegaram.`,
  },
  refused: {
    title: "Recusadas",
    about:
      "Estas requisições não passaram na verificação, por isso não são eventos e nenhum handler as viu. Qualquer pessoa pode enviar uma: não confie no que ela diz.",
    notKept: "Esta caixa de entrada não guarda requisições recusadas.",
    notKeptAdvice:
      "Use a opção keepRefused: true para poder recuperar as entregas recusadas durante uma troca de segredo.",
    none: "Nenhuma requisição recusada está guardada.",
    requests: (count) => some(count, "requisição", "requisições"),
    newest: (count) => `A lista mostra as ${count} mais recentes.`,
    noneAdvice: "Só são guardadas as de assinatura ou horário errados.",
    others: "As outras recusas, como as de assinatura ausente, ficam só no log da sua aplicação.",
    difference: "O horário estava",
    behind: (span) => `${span} atrasado`,
    ahead: (span) => `${span} adiantado`,
    signature: {
      name: "Assinatura errada",
      fix: "O segredo do remetente pode ter mudado, um proxy pode estar alterando os corpos ou o endereço, ou podem ser falsificações. Se for o segredo, informe o novo à sua aplicação e faça a chamada abaixo, que guarda as requisições legítimas. Um corpo alterado não pode ser recuperado: corrija o proxy e peça o reenvio ao remetente.",
    },
    stale: {
      name: "Antiga ou adiantada demais",
      fix: "Confira os relógios do seu servidor e do remetente. Uma requisição também pode ser antiga porque ficou retida ou porque alguém a reenviou. Se estas forem legítimas, a chamada abaixo as guarda, com uma tolerância que cobre a diferença.",
    },
  },
  search: {
    title: "Buscar",
    label: "Cole um id de qualquer tipo",
    showAll: "Mostrar todos",
    open: "Abrir em Eventos",
    nothing: "Nenhum evento tem este id.",
    nothingAdvice:
      "Confira se ele está inteiro. O evento também pode ter sido recusado, apagado ou removido por ser antigo, ou nunca ter sido enviado.",
    searchedFields:
      "A busca cobriu, em todas as caixas de entrada, número do evento, id da entrega, assunto, pessoa, tipo e conta. Ela não leu os corpos.",
    searchedAll:
      "A busca cobriu, em todas as caixas de entrada, número do evento, id da entrega, assunto, pessoa, tipo e conta, além dos corpos, exceto as credenciais que eles contenham.",
    bodiesToo: "Buscar também nos corpos",
    foundById: "A busca achou este evento pelo id da entrega.",
    matches: (count) => `${count} ${count === "1" ? "resultado" : "resultados"}`,
    notSearched: (name) => `A busca não cobriu ${name}, pois o banco de dados falhou ou não respondeu.`,
    toSubject: "Abrir o assunto",
  },
  confirm: {
    nothing: "Nenhum evento do filtro pode ser alterado desta forma",
    erase:
      "Apagar remove o corpo, os erros, o id, o assunto e a pessoa de cada evento, e o descarta se ainda não terminou. Não é possível desfazer.",
    refusedToo: (count) =>
      `Isto também apaga ${some(count, "requisição recusada", "requisições recusadas")}, que o readmit não poderá mais recuperar.`,
    onlyThese: "Os eventos que chegarem a partir de agora não são afetados.",
    back: "Voltar",
    action: (verb, { events, refused, isWhole }) =>
      !isWhole
        ? `${verb} ${number(events)} ou mais eventos`
        : `${verb} ${events > 0 ? some(events, "evento", "eventos") : some(refused, "requisição recusada", "requisições recusadas")}`,
    replay:
      "Reprocessar faz um worker executar o handler de novo. Vale para eventos que estão repetindo ou falharam; para processados ou descartados, só se você escolheu esse estado ou esse evento.",
    discard:
      "Descartar encerra, sem executar, os eventos que aguardam, estão repetindo ou falharam. Uma nova tentativa em andamento recebe o aviso para parar. Eles podem ser reprocessados enquanto seus corpos estiverem guardados.",
    notAllCounted: (seconds) =>
      `A contagem parou após ${seconds} segundos. A ação vale para todos os eventos do filtro, que podem ser mais do que esta tela mostra.`,
    underWay: (count) => `A contagem não inclui ${some(count, "evento", "eventos")} com nova tentativa em andamento.`,
  },
  done: {
    replay: (count) => `${some(count, "evento foi enviado", "eventos foram enviados")} para reprocessamento.`,
    discard: (count) => `${some(count, "evento foi descartado", "eventos foram descartados")}.`,
    erase: (count) => `${some(count, "evento foi apagado", "eventos foram apagados")}.`,
    nothing:
      "Nada foi alterado: isso já tinha sido feito, ou os eventos mudaram de estado. O estado atual está abaixo.",
    pause: "A caixa de entrada foi pausada.",
    resume: "A caixa de entrada foi retomada.",
    pauseTenant: "A conta foi pausada.",
    resumeTenant: "A conta foi retomada.",
    noneErased: "Não restava nenhum evento para apagar.",
    outOfReach:
      "As requisições recusadas que correspondiam também foram apagadas. Ficam fora de alcance os dados, logs e backups da sua aplicação, a cópia do remetente, as entregas que ainda estão em um spool e os eventos em que a pessoa aparece com outro valor.",
    fewer: (count) => `${some(count, "outro mudou", "outros mudaram")} de estado depois da contagem.`,
    more: (count) =>
      `São ${number(count)} a mais do que na contagem, pois tentativas que estavam em andamento falharam de novo.`,
  },
  problemTitles: {
    400: "Não é possível usar esta requisição",
    403: "Isto não é permitido",
    404: "Isto não foi encontrado",
    503: "Não foi possível concluir",
  },
  problems: {
    forbidden: "Você não tem acesso a esta página. Entre na aplicação ou peça acesso a quem a administra.",
    readOnly: "Você pode ver os eventos, mas não alterá-los. Peça acesso de escrita a um administrador.",
    otherTenant: "Você só pode ver os seus próprios eventos. Remova a conta do filtro.",
    tenantCannotPause:
      "Uma caixa de entrada atende a todas as contas, por isso só um administrador pode pausá-la ou retomá-la.",
    noScreen: "A página não tem esta tela. Confira o endereço.",
    noInbox: "A página não tem uma caixa de entrada com este nome. Escolha uma na visão geral.",
    noEvent:
      "Esta caixa de entrada não tem um evento com este número. Ele pode ter sido removido por ser antigo. Tente buscar pelo id.",
    noSubject: "Este evento não tem assunto, ou foi apagado.",
    noBody: "Não há corpo para baixar. Abra o evento para ver o motivo.",
    badRef: "O número de um evento (ref) só tem dígitos. Para achar um evento pelo id da entrega, use a busca.",
    badCursor: "A posição na lista (cursor) está corrompida. Abra Eventos para começar pelos mais recentes.",
    badAction: "O endereço da ação está incompleto, por isso nada foi alterado. Recomece em Eventos.",
    badError: "O erro no endereço está corrompido. Abra o grupo de novo na visão geral.",
    badTime: (field) => `"${field}" precisa ser um horário como 2026-03-31T14:30Z.`,
    badState: (states) => `O estado precisa ser um destes: ${states}.`,
    unknownFilter: (name, known) => `Não existe o filtro "${name}". Os filtros são: ${known}.`,
    eraseAll: "Apagar exige um filtro. Escolha antes uma pessoa, um assunto ou um horário.",
    database:
      "O banco de dados da caixa de entrada falhou ou não respondeu. Confira se ele está no ar e recarregue. A causa está no log da sua aplicação.",
    otherSite:
      "O formulário não veio desta página, por isso nada foi alterado. Abra a página e tente de novo. Se houver um proxy na frente, ele precisa repassar Host ou X-Forwarded-Host, com a porta. No nginx, use $http_host.",
    stillChanging:
      "A alteração está demorando e continua em segundo plano. Pode pedir o resultado: nada é alterado duas vezes.",
    erasedInPart: (name) =>
      `A operação parou em ${name}, cujo banco de dados falhou, e as caixas de entrada seguintes estão intactas. Mantenha esta tela aberta, pois ela guarda os valores. Quando o banco voltar, aperte o botão para concluir.`,
    noSuchDay: (field, day) => `"${field}" é ${day}, e esse dia não existe.`,
    timesSwapped: (since, until) =>
      `"${since}" é posterior a "${until}", por isso nenhum evento corresponde. Troque os dois de lugar.`,
    unclearFilter: (name) =>
      `O filtro "${name}" está vazio ou repetido, por isso nada foi alterado. Informe um só valor ou remova-o.`,
    tooManyValues: (count) => `Cada operação procura no máximo ${count} valores. Volte e remova alguns.`,
  },
};
