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
    id: "Id do remetente",
    subject: "Assunto",
    person: "Pessoa",
    tenant: "Cliente",
    text: "Texto no corpo",
    since: "Recebido desde",
    until: "Recebido antes de",
    error: "Erro",
    tries: "Tentativas",
    attempt: "Envio do remetente",
    happened: "Aconteceu",
    received: "Recebido",
    lastTry: "Última tentativa",
    nextTry: "Próxima tentativa",
    actions: "Ações",
    request: "Requisição",
    size: "Tamanho",
  },
  overview: {
    title: "Visão geral",
    stale: "Não foi possível atualizar estes números. Recarregue a página para ver o motivo.",
    pause: "Pausar",
    resume: "Retomar",
    paused: "Esta caixa de entrada está pausada. Os eventos continuam chegando e aguardam até que ela seja retomada.",
    empty: "Nenhum evento chegou ainda.",
    emptyAdvice:
      "Aponte o remetente para a rota desta caixa de entrada e envie um evento de teste. Se já fez isso, veja em Recusadas.",
    lastReceipt: "Último recebimento",
    oldestWaiting: "Evento mais antigo à espera",
    noneWaiting: "Nada está aguardando",
    received: (count) => `${some(count, "evento", "eventos")} nas últimas 24 horas`,
    peak: (count) => `Até ${number(count)} por hora`,
    now: "agora",
    failures: "Falhas por erro",
    noFailures: "Nenhum evento está falhando.",
    noMessage: "(sem mensagem)",
    replayAll: "Reprocessar todas as falhas",
    moreFailures:
      "Estes são os maiores grupos entre as falhas mais recentes. Abra Repetindo ou Falhou, acima, para ver todas.",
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
    timedOut: (seconds) =>
      `A busca por texto parou após ${seconds} segundos, antes de chegar aos eventos mais antigos.`,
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
    noneAdvice:
      "Só são guardadas as de assinatura ou horário errados. As outras recusas estão no log da sua aplicação.",
    requests: (count) => some(count, "requisição", "requisições"),
    newest: (count) => `A lista mostra as ${count} mais recentes.`,
    signature: {
      name: "Assinatura errada",
      fix: "Se o segredo do remetente mudou, informe o novo à sua aplicação e chame inbox.readmit({ secret }), que guarda as requisições legítimas. Caso contrário, são falsificações e não exigem nada.",
    },
    stale: {
      name: "Antiga ou adiantada demais",
      fix: "Confira os relógios do seu servidor e do remetente. Depois chame inbox.readmit({ secret, toleranceMs }) com uma tolerância que cubra a diferença.",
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
  },
  confirm: {
    action: (verb, count) => `${verb} ${some(count, "evento", "eventos")}`,
    nothing: "Nenhum evento do filtro pode ser alterado desta forma",
    replay:
      "Reprocessar executa o handler de novo, agora. Vale para eventos que estão repetindo ou falharam; para processados ou descartados, só se você escolheu esse estado ou esse evento.",
    discard:
      "Descartar encerra, sem executar, os eventos que aguardam, estão repetindo ou falharam. Eles podem ser reprocessados enquanto seus corpos estiverem guardados.",
    erase:
      "Apagar remove o corpo, os erros, o id, o assunto e a pessoa de cada evento, e o descarta se ainda não terminou. Não é possível desfazer.",
    refusedToo: (count) =>
      `Isto também apaga ${some(count, "requisição recusada", "requisições recusadas")}, que o readmit não poderá mais recuperar.`,
    onlyThese: "Os eventos que chegarem a partir de agora não são afetados.",
    back: "Voltar",
  },
  done: {
    replay: (count) => `${some(count, "evento foi enviado", "eventos foram enviados")} para reprocessamento.`,
    discard: (count) => `${some(count, "evento foi descartado", "eventos foram descartados")}.`,
    erase: (count) => `${some(count, "evento foi apagado", "eventos foram apagados")}.`,
    nothing:
      "Nada foi alterado: isso já tinha sido feito, ou os eventos mudaram de estado. O estado atual está abaixo.",
    pause: "A caixa de entrada foi pausada.",
    resume: "A caixa de entrada foi retomada.",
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
    otherTenant: "Você só pode ver os seus próprios eventos. Remova o cliente do filtro.",
    tenantCannotPause:
      "Uma caixa de entrada atende a todos os clientes, por isso só um administrador pode pausá-la ou retomá-la.",
    otherSite:
      "O formulário não veio desta página, por isso nada foi alterado. Abra a página e tente de novo. Se houver um proxy na frente, ele precisa repassar Host ou X-Forwarded-Host.",
    noScreen: "A página não tem esta tela. Confira o endereço.",
    noInbox: "A página não tem uma caixa de entrada com este nome. Escolha uma na visão geral.",
    noEvent:
      "Esta caixa de entrada não tem um evento com este número. Ele pode ter sido removido por ser antigo. Tente buscar pelo id.",
    noSubject: "Este evento não tem assunto, ou foi apagado.",
    noBody: "Não há corpo para baixar. Abra o evento para ver o motivo.",
    badRef: "O número de um evento (ref) só tem dígitos. Para achar um evento pelo id do remetente, use a busca.",
    badCursor: "A posição na lista (cursor) está corrompida. Abra Eventos para começar pelos mais recentes.",
    badAction: "O endereço da ação está incompleto, por isso nada foi alterado. Recomece em Eventos.",
    badError: "O erro no endereço está corrompido. Abra o grupo de novo na visão geral.",
    badTime: (field) => `"${field}" precisa ser um horário como 2026-03-31T14:30Z.`,
    badState: (states) => `O estado precisa ser um destes: ${states}.`,
    unknownFilter: (name, known) => `Não existe o filtro "${name}". Os filtros são: ${known}.`,
    noTextSearch:
      "Este remetente põe uma credencial nos corpos, por isso não é possível buscar neles. Filtre por id, assunto ou pessoa.",
    eraseAll: "Apagar exige um filtro. Escolha antes uma pessoa, um assunto ou um horário.",
    tooManyToCount: (seconds) =>
      `Não foi possível contar os eventos em ${seconds} segundos. Restrinja o filtro, por exemplo pelo horário.`,
    stillChanging:
      "A alteração está demorando e continua em segundo plano. Abra Eventos daqui a pouco para ver o andamento.",
    database:
      "O banco de dados da caixa de entrada falhou ou não respondeu. Confira se ele está no ar e se migrate() foi executado, e recarregue. A causa está no log da sua aplicação.",
  },
};
