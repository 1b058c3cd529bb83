import type { Translated } from '../../../src/core/foundation/languages/language.ts';

// Model-written examples. German is the fullest, and the gaps show what a seller is told of a missing translation.

type Translations<Text> = Record<string, Partial<Record<Translated, Text>>>;

/** By the clause's English title. */
export const CLAUSE_TRANSLATIONS: Translations<[title: string, wording: string]> = {
  'Scope and term': {
    de: [
      'Umfang und Laufzeit',
      '{{entity_name}} stellt die aufgeführten Produkte vom {{contract_start_date}} bis zum {{contract_end_date}} zur internen Nutzung durch **{{customer_name}}** bereit. Vorgedruckte Bedingungen einer Bestellung gelten nicht.',
    ],
    fr: [
      'Objet et durée',
      '{{entity_name}} fournit les produits indiqués pour l’usage interne de **{{customer_name}}**, du {{contract_start_date}} au {{contract_end_date}}. Les conditions imprimées sur un bon de commande ne s’appliquent pas.',
    ],
    es: [
      'Objeto y vigencia',
      '{{entity_name}} suministra los productos indicados para uso interno de **{{customer_name}}**, del {{contract_start_date}} al {{contract_end_date}}. No se aplican las condiciones impresas en una orden de compra.',
    ],
    ja: [
      '範囲および期間',
      '{{entity_name}}は、{{contract_start_date}}から{{contract_end_date}}まで、記載の製品を**{{customer_name}}**の社内利用のために提供します。注文書に印刷された条件は適用されません。',
    ],
  },
  Payment: {
    de: [
      'Zahlung',
      '{{buyer_name}} zahlt jede Rechnung in {{currency_code}} innerhalb von **{{payment_term_days}} Tagen** ab Rechnungsdatum.\n- Abonnements und Support werden {{billing_period}} im Voraus berechnet.\n- Hardware wird bei Versand berechnet, Dienstleistungen nach ihrer Erbringung.',
    ],
    fr: [
      'Paiement',
      '{{buyer_name}} règle chaque facture en {{currency_code}} sous **{{payment_term_days}} jours** à compter de sa date.\n- Les abonnements et le support sont facturés d’avance, {{billing_period}}.\n- Le matériel est facturé à l’expédition, et les services à leur réalisation.',
    ],
    es: [
      'Pago',
      '{{buyer_name}} paga cada factura en {{currency_code}} en un plazo de **{{payment_term_days}} días** desde su fecha.\n- Las suscripciones y el soporte se facturan por adelantado, {{billing_period}}.\n- El hardware se factura al enviarse, y los servicios al prestarse.',
    ],
    ja: [
      'お支払い',
      '{{buyer_name}}は、請求日から**{{payment_term_days}}日以内**に{{currency_code}}で支払うものとします。\n- サブスクリプションおよびサポートは{{billing_period}}前払いで請求します。\n- ハードウェアは出荷時に、サービスは提供時に請求します。',
    ],
  },
  Support: {
    de: [
      'Support',
      'Solange ein Abonnement oder eine Supportposition läuft, leisten wir Support mit dem Service-Level {{sla_name}}.',
    ],
  },
  'Hardware delivery and warranty': {
    de: [
      'Lieferung und Gewährleistung für Hardware',
      'Die Gefahr geht mit der Lieferung über, das Eigentum mit der vollständigen Zahlung. Ein Gerät, das bei normalem Gebrauch binnen zwölf Monaten ab Versand ausfällt, reparieren oder ersetzen wir.',
    ],
  },
  'Sales through partners': {
    de: [
      'Vertrieb über Partner',
      '{{reseller_name}} verkauft im eigenen Namen und zu eigenen Preisen weiter, gibt diese Bedingungen an {{customer_name}} weiter und macht keine Zusagen in unserem Namen.',
    ],
  },
  'Data protection': {
    de: [
      'Datenschutz',
      'Personenbezogene Daten aus {{country}} verarbeiten wir nur auf dokumentierte Weisung und nach unserem Vertrag zur Auftragsverarbeitung. Wir speichern sie in Europa.',
    ],
  },
  'Limit of liability': {
    de: [
      'Haftungsbeschränkung',
      'Die Gesamthaftung jeder Partei ist auf die Entgelte beschränkt, die in den zwölf Monaten vor dem Anspruch gezahlt wurden. Keine Partei haftet für entgangenen Gewinn oder mittelbare Schäden. Eine gesetzlich zwingende Haftung bleibt unberührt.',
    ],
  },
  'Governing law: Germany': {
    de: ['Anwendbares Recht: Deutschland', 'Für die Bestellung gilt deutsches Recht. Gerichtsstand ist München.'],
  },
};

/** By SKU. */
export const PRODUCT_TRANSLATIONS: Translations<[name: string, description?: string]> = {
  'NM-CLOUD': {
    de: ['Cloud-Monitoring', 'Verfügbarkeit, Latenz und Konfigurationsabweichungen.'],
    fr: ['Supervision cloud', 'Disponibilité, latence et dérive de configuration.'],
    es: ['Monitorización en la nube', 'Disponibilidad, latencia y desviaciones de configuración.'],
    ja: ['クラウド監視', '可用性、遅延、構成の変化を監視します。'],
  },
  'NM-APP-300': {
    de: ['Netzwerk-Appliance 300', 'Eine Höheneinheit, 10 Gbit/s.'],
    fr: ['Appliance réseau 300', 'Une unité de rack, 10 Gbit/s.'],
    es: ['Dispositivo de red 300', 'Una unidad de rack, 10 Gbit/s.'],
    ja: ['ネットワークアプライアンス 300', '1Uラックマウント、10 Gbit/s。'],
  },
  'SUP-STD': {
    de: ['Standard-Support', 'Ein jährlicher Anteil am Preis des abgedeckten Produkts.'],
    fr: ['Support standard', 'Une part annuelle du prix du produit couvert.'],
    es: ['Soporte estándar', 'Una parte anual del precio del producto cubierto.'],
    ja: ['標準サポート', '対象製品の価格に応じた年額です。'],
  },
  'NM-FLOW': { de: ['Flow-Analyse'] },
  'TD-CORE': { de: ['Bedrohungserkennung Core'] },
  'PS-DAY': { de: ['Beratungstag'] },
};
