import { ImportedXmlComponent, Paragraph } from 'docx';

function element(
  name: string,
  attributes?: Record<string, string>,
  ...children: ImportedXmlComponent[]
): ImportedXmlComponent {
  const component = new ImportedXmlComponent(name, attributes);
  for (const child of children) component.push(child);
  return component;
}

const PLACE =
  'position:absolute;height:90pt;rotation:315;z-index:-1;mso-position-horizontal:center;mso-position-vertical:center;' +
  'mso-position-horizontal-relative:margin;mso-position-vertical-relative:margin';

/** Word's own kind of watermark: text along a path, anchored in the header. The library has no element for it. */
export function watermarkOf(text: string): Paragraph {
  const straightText = element(
    'v:shapetype',
    { id: '_x0000_t136', coordsize: '21600,21600', 'o:spt': '136', path: 'm,l21600,m,21600l21600,21600e' },
    element('v:path', { textpathok: 't' }),
    element('v:textpath', { on: 't', fitshape: 't' }),
  );
  const shape = element(
    'v:shape',
    {
      id: 'PowerPlusWaterMarkObject1',
      type: '#_x0000_t136',
      style: `${PLACE};width:${Math.min(520, text.length * 60)}pt`,
      fillcolor: '#f3d6d8',
      stroked: 'f',
    },
    element('v:textpath', { style: 'font-family:Calibri;font-size:1pt', string: text }),
  );
  return new Paragraph({ children: [element('w:r', undefined, element('w:pict', undefined, straightText, shape))] });
}
