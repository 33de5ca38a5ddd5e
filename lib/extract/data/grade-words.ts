const GRADES = `
  (?:like |as )?new|mint|pristine|premium|excellent|very good|good|fair|acceptable|poor|grade [a-d]\\+?
  (?:wie )?neu|neuwertig|hervorragend|sehr gut|gut|akzeptabel|(?:comme )?neuf|(?:parfait|très bon|bon)(?: état)?|(?:état )?correct
  (?:como )?nuevo|excelente|muy bueno|bueno|correcto|(?:come )?nuovo|eccellente|ottimo|buono|discreto|(?:als )?nieuw|(?:zeer )?goed`;

/** A second-hand item's grade, after a label such as "Condition:". Alone, "New" is a badge and "Good" a rating. */
export const GRADE = new RegExp(`: ?(${GRADES.trim().replace(/\n\s*/g, '|')})$`);
