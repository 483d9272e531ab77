import type { Words } from "../english/index.js";
import { number, some } from "./numbers.js";

export const REFUSED: Words["refused"] = {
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
  others: "As outras recusas, como as de assinatura ausente, não são guardadas. A visão geral avisa sobre elas.",
  difference: "O horário estava",
  behind: (span) => `${span} atrasado`,
  ahead: (span) => `${span} adiantado`,
  signature: {
    name: "Assinatura errada",
    fix: "O segredo do remetente pode ter mudado, um proxy pode estar alterando os corpos ou o endereço, ou podem ser falsificações. Se for o segredo, informe o novo à sua aplicação e faça as chamadas abaixo, que guardam as requisições legítimas. Um corpo alterado não pode ser recuperado: corrija o proxy e peça o reenvio ao remetente.",
  },
  stale: {
    name: "Antiga ou adiantada demais",
    fix: "Confira os relógios do seu servidor e do remetente. Uma requisição também pode ser antiga porque ficou retida ou porque alguém a reenviou. Se estas forem legítimas, as chamadas abaixo as guardam, com uma tolerância que cobre a diferença.",
  },
  tenantAdvice:
    "Se você esperava estas requisições, avise o responsável por este serviço, que talvez consiga recuperá-las.",
  alsoOutOfTime: (count, span) =>
    `O horário de ${number(count)} delas também estava errado, em até ${span}, por isso as chamadas acima não ${count === 1 ? "a" : "as"} recuperam. Se um relógio estava errado nessa medida, faça também estas chamadas. Elas aceitam qualquer requisição legítima com esse atraso.`,
  unknownGap: (count) =>
    `Não se sabe a diferença de horário de ${some(count, "requisição", "requisições")}: escolha um toleranceMs que a cubra.`,
  notCovered: (count) =>
    `As chamadas podem deixar de fora ${some(count, "requisição mais antiga", "requisições mais antigas")}. Depois de fazê-las, recarregue para ver as que faltam.`,
  whatIsLeft:
    "A chamada que cita uma conta precisa do segredo dessa conta. O que não for recuperado continua nesta tela.",
};
