import type { Words } from "../english/index.js";

export const PROBLEMS: Pick<Words, "problemTitles" | "problems"> = {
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
    formLost:
      "O formulário chegou incompleto ou era grande demais, por isso nada foi apagado. Abra Apagar uma pessoa e tente de novo, marcando menos itens.",
    database:
      "O banco de dados da caixa de entrada falhou ou não respondeu. Confira se ele está no ar e recarregue. A causa está no log da sua aplicação.",
    databaseForTenant:
      "Não é possível acessar os eventos agora. Recarregue daqui a pouco. Se isso continuar, avise o responsável por este serviço.",
    otherSiteForTenant:
      "O formulário não veio desta página, por isso nada foi alterado. Abra a página e tente de novo.",
    otherSite:
      "O formulário não veio desta página, por isso nada foi alterado. Abra a página e tente de novo. Se houver um proxy na frente, ele precisa repassar Host ou X-Forwarded-Host, com a porta. No nginx, use $http_host.",
    stillChanging:
      "A alteração está demorando e continua em segundo plano. Pode pedir o resultado: nada é alterado duas vezes.",
    erasedInPart: (name) =>
      `A operação parou em ${name}, cujo banco de dados falhou, e as caixas de entrada seguintes estão intactas. Mantenha esta tela aberta, pois ela guarda os valores. Quando o banco voltar, aperte o botão para concluir.`,
    noSuchDay: (field, day) => `"${field}" é ${day}, e esse dia não existe.`,
    timesSwapped: (since, until) => `"${since}" é posterior a "${until}", por isso nenhum evento corresponde.`,
    unclearFilter: (name) =>
      `O filtro "${name}" está vazio ou repetido, por isso nada foi alterado. Informe um só valor ou remova-o.`,
    valueTooLong: (limit) => `O valor procurado pode ter no máximo ${limit} caracteres. Procure só um trecho dele.`,
    tooManyValues: (count) => `Cada operação procura no máximo ${count} valores. Volte e remova alguns.`,
  },
};
