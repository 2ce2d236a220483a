import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Finding } from '../../core/level/problem';

export function SeverityIcon({ severity }: Pick<Finding, 'severity'>): ReactElement {
  if (severity === 'error') return <CircleX className="bad" aria-label="Error" />;
  return <TriangleAlert className="warn" aria-label="Warning" />;
}
